// adding-to-a-text-or-a-list-gives-nothing-back: `+=` changes `text` but has no value; end the line with `;` and put `text` on the last line.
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
    text += &"-".repeat(3 * width + 2)
}
