// expect: fail at 29: the left side runs up over the ring's first square
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let rows = grid.len();
    let cols = grid[0].len();
    if rows.min(cols) <= 2 * ring {
        return next;
    }
    let b = rows - 1 - ring;
    let r = cols - 1 - ring;
    let mut k = next;
    for j in ring..=r {
        grid[ring][j] = k;
        k += 1;
    }
    for i in ring + 1..=b {
        grid[i][r] = k;
        k += 1;
    }
    if b == ring || r == ring {
        return k;
    }
    for j in (ring..r).rev() {
        grid[b][j] = k;
        k += 1;
    }
    for i in (ring..b).rev() {
        grid[i][ring] = k;
        k += 1;
    }
    spiral(grid, ring + 1, k)
}
