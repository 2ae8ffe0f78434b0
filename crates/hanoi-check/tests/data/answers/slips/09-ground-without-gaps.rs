// expect: fail at 4: the ground leaves out the two gaps
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let ground = "-".repeat(width * 3);
    let mut lines = Vec::new();
    for level in (0..n).rev() {
        let mut parts = Vec::new();
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * *size + 1),
                None => "|".to_string(),
            };
            parts.push(format!("{shape:^width$}"));
        }
        lines.push(parts.join(" "));
    }
    lines.push(ground);
    lines.join("\n")
}
