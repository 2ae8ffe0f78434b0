// a-char-is-added-with-push: Single quotes make a `char` and `+=` takes text, so use double quotes or `push`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut s = String::new();
    for i in (0..n).rev() {
        for t in towers {
            let cell = if i < t.len() { "=".repeat(2 * t[i] + 1) } else { "|".to_string() };
            s += &format!("{cell:^width$}");
            s += ' ';
        }
        s += '\n';
    }
    for i in 0..3 * width + 2 {
        s += '-';
    }
    return s;
}
