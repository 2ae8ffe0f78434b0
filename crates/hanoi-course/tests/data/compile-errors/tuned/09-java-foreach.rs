// a-for-loop-goes-through-a-range-or-a-list: Java's for-each is written `for tower in towers`, with no brackets and no type.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut text = String::new();
    for level in (0..n).rev() {
        for (Vec<usize> tower : towers) {
            text += &"=".repeat(2 * tower.get(level) + 1);
        }
    }
    text
}
