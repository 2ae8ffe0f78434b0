// a-for-loop-goes-through-a-range-or-a-list: Java's for-each is written `for tower in towers`, with no type, colon or parentheses.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    let width = 2 * n + 1;
    for level in (0..n).rev() {
        for (Vec<usize> tower : towers) {
            let shape = "|";
            if (tower.size() > level) {
                shape = "=".repeat(tower.get(level) * 2 + 1);
            }
            picture += &format!("{shape:^width$} ");
        }
        picture += "\n";
    }
    return picture;
}
