// expect: pass
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let rows = grid.len();
    let cols = grid[0].len();
    if ring >= rows.min(cols).div_ceil(2) {
        return next;
    }
    let bottom = rows - 1 - ring;
    let right = cols - 1 - ring;
    let mut n = next;
    for c in ring..=right {
        grid[ring][c] = n;
        n += 1;
    }
    for r in ring + 1..=bottom {
        grid[r][right] = n;
        n += 1;
    }
    if bottom > ring && right > ring {
        for c in (ring..right).rev() {
            grid[bottom][c] = n;
            n += 1;
        }
        for r in (ring + 1..bottom).rev() {
            grid[r][ring] = n;
            n += 1;
        }
    }
    spiral(grid, ring + 1, n)
}
