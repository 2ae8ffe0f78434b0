// a-for-loop-goes-through-a-range-or-a-list: Rust has no `range` function, so count down with `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2*n + 1;
    let mut rows = String::new();
    for level in range(n-1, -1, -1) {
        for tower in towers {
            if level < len(tower) {
                rows += ("=" * (2*tower[level] + 1)).center(width);
            } else {
                rows += "|".center(width);
            }
        }
        rows += "\n";
    }
    return rows + "-" * (3*width + 2)
}
