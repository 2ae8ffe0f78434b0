// a-width-in-a-format-has-a-dollar-sign: A width from a variable is written `width$`, as in `{shape:^width$}`, not in inner braces.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let width = 2 * n + 1;
    for level in (0..n).rev() {
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * *size + 1),
                None => "|".to_string(),
            };
            picture += &format!("{shape:^{width}} ");
        }
    }
    picture
}
