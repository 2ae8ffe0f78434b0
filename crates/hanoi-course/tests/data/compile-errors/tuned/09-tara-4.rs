// a-value-cant-be-copied-out-of-its-place: `towers[t]` would move a list out of towers that are only borrowed; write `&towers[t]`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let mut row: i32 = (n - 1).try_into().unwrap();
    while row >= 0 {
        for t in 0..3 {
            let tower = towers[t];
            let size = tower[row as usize];
            let disk = "=".repeat(2 * size + 1);
            picture.push_str(&format!("{:^w$} ", disk, w = 2 * n + 1));
        }
        picture.push('\n');
        row -= 1;
    }
    picture + &"-".repeat(6 * n + 5)
}
