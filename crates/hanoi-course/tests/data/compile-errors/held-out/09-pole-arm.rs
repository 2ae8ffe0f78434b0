// a-str-is-not-a-string: Both arms must have the same type, so make the pole a String with `"|".to_string()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for level in (0..n).rev() {
        for tower in towers {
            let shape = match tower.get(level) {
                Some(size) => "=".repeat(2 * size + 1),
                None => "|",
            };
            text += &format!("{shape:^width$} ");
        }
        text += "\n";
    }
    text + &"-".repeat(3 * width + 2)
}
