// an-index-or-a-length-is-a-usize: An index must be a usize and `row` is an i32, so count down with `for row in (0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let w = 2 * n + 1;
    let mut out = String::new();
    let mut row: i32 = (n - 1).try_into().unwrap();
    while row >= 0 {
        for t in 0..3 {
            let mut cell = "|".to_string();
            if row < towers[t].len().try_into().unwrap() {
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
