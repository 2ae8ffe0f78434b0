// a-for-loop-goes-through-a-range-or-a-list: Rust has no three-part `for`; count down with `for row in (0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut out = String::new();
    for (let mut row = n - 1; row >= 0; row--) {
        for t in 0..3 {
            out += &"=".repeat(2 * towers[t][row] + 1);
        }
        out += "\n";
    }
    out
}
