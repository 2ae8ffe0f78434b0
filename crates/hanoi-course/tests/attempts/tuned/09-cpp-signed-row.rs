// an-index-or-a-length-is-a-usize: `row` is an `i32` but lengths and indexes are `usize`, so keep it a `usize` with `for row in (0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut out = String::new();
    let width = 2 * n + 1;
    let mut row = n as i32 - 1;
    while row >= 0 {
        for t in towers {
            let s = if row < t.len() { "=".repeat(2 * t[row] + 1) } else { "|".to_string() };
            out += &format!("{s:^width$} ");
        }
        out += "\n";
        row -= 1;
    }
    out
}
