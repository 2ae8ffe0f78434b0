// the-result-is-missing: The picture is built but never returned; add `text` as the last line.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for level in (0..n).rev() {
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * size + 1),
                None => "|".to_string(),
            };
            text += &format!("{shape:^width$} ");
        }
        text += "\n";
    }
    text += &"-".repeat(3 * width + 2);
}
