// an-index-or-a-length-is-a-usize: `row` is an `i32` but lengths and indexes are `usize`, so count down in `usize` with `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let w = 2 * n + 1;
    let mut out = String::new();
    let mut row: i32 = n as i32 - 1;
    while row >= 0 {
        for t in 0..3 {
            let mut cell = "|".to_string();
            if row < towers[t].len() {
                cell = "=".repeat(2 * towers[t][row] + 1);
            }
            out += &format!("{cell:^w$} ");
        }
        out += "\n";
        row -= 1;
    }
    out += &"-".repeat(3 * w + 2);
    return out;
}
