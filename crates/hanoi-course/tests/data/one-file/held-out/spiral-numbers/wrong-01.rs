// expect: fail at 6: the base case looks only at the rows
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    if ring * 2 >= grid.len() {
        return next;
    }
    let (top, left) = (ring, ring);
    let bottom = grid.len() - ring - 1;
    let right = grid[0].len() - ring - 1;
    let mut count = next;
    for col in left..=right {
        grid[top][col] = count;
        count += 1;
    }
    for row in top + 1..=bottom {
        grid[row][right] = count;
        count += 1;
    }
    if top < bottom {
        for col in (left..right).rev() {
            grid[bottom][col] = count;
            count += 1;
        }
    }
    if left < right {
        for row in (top + 1..bottom).rev() {
            grid[row][left] = count;
            count += 1;
        }
    }
    spiral(grid, ring + 1, count)
}
