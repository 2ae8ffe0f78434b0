// an-option-has-to-be-opened: `get` gives an `Option`, not the number, so `match` on it or use `tower[level]` after the check.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut text = String::new();
    let width = 2 * n + 1;
    for level in (0..n).rev() {
        for tower in towers {
            if level < tower.len() {
                let size = tower.get(level);
                let shape = "=".repeat(2 * size + 1);
                text += &format!("{shape:^width$} ");
            }
        }
        text += "\n";
    }
    text
}
