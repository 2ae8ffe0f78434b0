// a-char-is-added-with-push: Single quotes make a char and `+=` needs text, so use double quotes or `push`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut s = String::new();
    let w = 2 * n + 1;
    for r in (0..n).rev() {
        for t in towers {
            let cell = match t.get(r) {
                Some(d) => "=".repeat(2 * d + 1),
                None => "|".to_string(),
            };
            s += &format!("{cell:^w$}");
            s += ' ';
        }
        s += '\n';
    }
    for i in 0..3 * w + 2 {
        s += '-';
    }
    return s;
}
