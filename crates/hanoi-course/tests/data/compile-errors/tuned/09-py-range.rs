// a-for-loop-goes-through-a-range-or-a-list: Rust has no `range` function; count down with `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let mut picture = String::new();
    for level in range(n - 1, -1, -1) {
        for tower in towers {
            if level < len(tower) {
                picture += "=" * (2 * tower[level] + 1);
            }
        }
    }
    picture
}
