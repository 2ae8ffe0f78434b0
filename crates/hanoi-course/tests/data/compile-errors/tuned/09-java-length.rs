// there-are-len-and-is_empty: A list's length is the method `len()`, not a field `length`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut text = String::new();
    let width = 2 * n + 1;
    for level in (0..n).rev() {
        for tower in towers {
            if level < tower.length {
                text += &format!("{:^width$} ", "=".repeat(2 * tower[level] + 1));
            } else {
                text += &format!("{:^width$} ", "|");
            }
        }
        text += "\n";
    }
    text
}
