// a-for-loop-goes-through-a-range-or-a-list: Rust has no three-part `for` loop, so count down with `for row in (0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2 * n + 1;
    let mut pic = String::new();
    for (let row = n - 1; row >= 0; row--) {
        for (let t = 0; t < 3; t++) {
            if (row < towers[t].length) {
                pic += "=".repeat(2 * towers[t][row] + 1);
            } else {
                pic += "|";
            }
        }
        pic += "\n";
    }
    return pic;
}
