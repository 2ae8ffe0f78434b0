// an-option-has-to-be-opened: `get` returns an Option, and comparing it with `None` does not unpack it, so `match` on it to get the size.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for i in (0..n).rev() {
        for j in 0..3 {
            let size = towers[j].get(i);
            if size == None {
                text += &format!("{:^width$} ", "|");
            } else {
                text += &format!("{:^width$} ", "=".repeat(size * 2 + 1));
            }
        }
        text += "\n";
    }
    text += &"-".repeat(3 * width + 2);
    text
}
