// an-index-or-a-length-is-a-usize: `n` is a `usize`, not an `i32`; count down with `for row in (0..n).rev()` and no signed number is needed.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let mut row: i32 = n - 1;
    while row >= 0 {
        for t in 0..3 {
            let tower = towers[t];
            let size = tower[row];
            let disk = "=".repeat(2 * size + 1);
            picture.push(format!("{:^w$} ", disk, w = 2 * n + 1));
        }
        picture.push('\n');
        row -= 1;
    }
    picture + &"-".repeat(6 * n + 5)
}
