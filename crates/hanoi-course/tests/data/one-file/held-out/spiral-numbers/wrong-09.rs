// expect: fail at 17, 34: a single row returns the last number used, and the inner rings start again from next
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let (rows, cols) = (grid.len(), grid[0].len());
    if 2 * ring + 1 > rows || 2 * ring + 1 > cols {
        return next;
    }
    let (bottom, right) = (rows - ring - 1, cols - ring - 1);
    let mut cur = next;
    for c in ring..=right {
        grid[ring][c] = cur;
        cur += 1;
    }
    if bottom == ring {
        return cur - 1;
    }
    for r in ring + 1..=bottom {
        grid[r][right] = cur;
        cur += 1;
    }
    if right == ring {
        return cur;
    }
    for c in (ring..right).rev() {
        grid[bottom][c] = cur;
        cur += 1;
    }
    for r in (ring + 1..bottom).rev() {
        grid[r][ring] = cur;
        cur += 1;
    }
    spiral(grid, ring + 1, next)
}
