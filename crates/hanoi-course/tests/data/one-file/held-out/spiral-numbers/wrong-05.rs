// expect: fail at 6, 16: takes 0 to mean unvisited, so a grid that holds numbers is not overwritten
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    if ring >= grid.len() || ring >= grid[0].len() || grid[ring][ring] != 0 {
        return next;
    }
    if 2 * ring >= grid.len().min(grid[0].len()) {
        return next;
    }
    let bottom = grid.len() - 1 - ring;
    let right = grid[0].len() - 1 - ring;
    let mut value = next;
    let mut visit = |r: usize, c: usize| {
        if grid[r][c] == 0 {
            grid[r][c] = value;
            value += 1;
        }
    };
    for c in ring..=right {
        visit(ring, c);
    }
    for r in ring..=bottom {
        visit(r, right);
    }
    for c in (ring..=right).rev() {
        visit(bottom, c);
    }
    for r in (ring..=bottom).rev() {
        visit(r, ring);
    }
    spiral(grid, ring + 1, value)
}
