// a-for-loop-goes-through-a-range-or-a-list: Rust has no `range` function, so count down with `(0..n).rev()`.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    let width = 2*n + 1;
    let rows = [];
    for level in range(n-1, -1, -1) {
        let row = "";
        for tower in towers {
            if level < len(tower) {
                row += ("=" * (2*tower[level] + 1)).center(width);
            } else {
                row += "|".center(width);
            }
        }
        rows.append(row);
    }
    return "\n".join(rows)
}
