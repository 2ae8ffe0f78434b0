// there-are-len-and-is_empty: A `Vec`'s length is `len()`, not `size()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for level in (0..n).rev() {
        for tower in towers {
            let mut shape = "|".to_string();
            if level < tower.size() {
                shape = "=".repeat(2 * tower.get(level) + 1);
            }
            text += &format!("{shape:^width$} ");
        }
        text += "\n";
    }
    text += &"-".repeat(3 * width + 2);
    return text;
}
