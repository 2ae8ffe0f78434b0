// rev-goes-on-a-range-or-on-iter: `.rev()` applies to `n` alone here, so put the range in brackets: `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut text = String::new();
    for level in 0..n.rev() {
        for tower in towers {
            if level < tower.len() {
                text += &"=".repeat(2 * tower[level] + 1);
            }
        }
        text += "\n";
    }
    text
}
