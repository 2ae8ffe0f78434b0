// a-char-is-added-with-push: `+=` adds text, not a `char`, so write `"\n"` or use `push('\n')`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut out = String::new();
    let width = 2 * n + 1;
    for row in (0..n).rev() {
        for t in towers {
            let s = match t.get(row) {
                Some(d) => "=".repeat(2 * d + 1),
                None => "|".to_string(),
            };
            out += &format!("{s:^width$} ");
        }
        out += '\n';
    }
    out + &"-".repeat(3 * width + 2)
}
