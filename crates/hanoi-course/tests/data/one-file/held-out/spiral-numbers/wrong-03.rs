// expect: fail at 32: shrinks the slice of rows and also moves on to the next ring
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    if grid.len() <= 2 * ring || grid[0].len() <= 2 * ring {
        return next;
    }
    let rows = grid.len();
    let low = rows - ring - 1;
    let far = grid[0].len() - ring - 1;
    let mut n = next;
    for c in ring..far + 1 {
        grid[ring][c] = n;
        n += 1;
    }
    for r in ring + 1..low + 1 {
        grid[r][far] = n;
        n += 1;
    }
    if low == ring || far == ring {
        return n;
    }
    for c in (ring..far).rev() {
        grid[low][c] = n;
        n += 1;
    }
    for r in (ring + 1..low).rev() {
        grid[r][ring] = n;
        n += 1;
    }
    spiral(&mut grid[1..rows - 1], ring + 1, n)
}
