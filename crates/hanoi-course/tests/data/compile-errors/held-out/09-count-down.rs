// a-for-loop-goes-through-a-range-or-a-list: Rust has no three-part `for` loop, so count down with `for i in (0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut text = String::new();
    for (let i = n - 1; i >= 0; i--) {
        for (let j = 0; j < 3; j++) {
            if (i < towers[j].length) {
                text += "=".repeat(2 * towers[j][i] + 1);
            } else {
                text += "|";
            }
        }
        text += "\n";
    }
    return text;
}
