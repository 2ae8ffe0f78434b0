// expect: fail at 6, 7, 8: the ring's size underflows before the base case is tested
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let height = grid.len() - 2 * ring;
    let width = grid[0].len() - 2 * ring;
    if height == 0 || width == 0 {
        return next;
    }
    let mut cells = Vec::new();
    for i in 0..width {
        cells.push((0, i));
    }
    for i in 1..height {
        cells.push((i, width - 1));
    }
    if height > 1 && width > 1 {
        for i in (0..width - 1).rev() {
            cells.push((height - 1, i));
        }
        for i in (1..height - 1).rev() {
            cells.push((i, 0));
        }
    }
    let mut n = next;
    for (r, c) in cells {
        grid[ring + r][ring + c] = n;
        n += 1;
    }
    if height <= 2 || width <= 2 {
        n
    } else {
        spiral(grid, ring + 1, n)
    }
}
