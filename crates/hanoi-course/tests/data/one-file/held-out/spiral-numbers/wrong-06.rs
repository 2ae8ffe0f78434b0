// expect: fail at 26, 28: throws away the result of the recursive call
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let rows = grid.len();
    let cols = grid[0].len();
    let mut next = next;
    if 2 * ring < rows && 2 * ring < cols {
        let last_row = rows - ring - 1;
        let last_col = cols - ring - 1;
        for c in ring..=last_col {
            put(grid, ring, c, &mut next);
        }
        for r in ring + 1..=last_row {
            put(grid, r, last_col, &mut next);
        }
        if last_row != ring && last_col != ring {
            for c in (ring..last_col).rev() {
                put(grid, last_row, c, &mut next);
            }
            for r in (ring + 1..last_row).rev() {
                put(grid, r, ring, &mut next);
            }
        }
        spiral(grid, ring + 1, next);
    }
    next
}

fn put(grid: &mut [Vec<u32>], r: usize, c: usize, next: &mut u32) {
    grid[r][c] = *next;
    *next += 1;
}
