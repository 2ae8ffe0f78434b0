// an-index-or-a-length-is-a-usize: An index must be a `usize`, and `row` is an `i32`; loop over `(0..n).rev()` or convert it.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let mut row: i32 = (n - 1).try_into().unwrap();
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
