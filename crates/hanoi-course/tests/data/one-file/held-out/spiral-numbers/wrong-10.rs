// expect: fail at 20, 21, 24, 25: a ring of one row or column is numbered twice
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let h = grid.len();
    let w = grid[0].len();
    if 2 * ring >= h || 2 * ring >= w {
        return next;
    }
    let mut num = next;
    for x in ring..w - ring {
        grid[ring][x] = num;
        num += 1;
    }
    for y in ring + 1..h - ring {
        grid[y][w - 1 - ring] = num;
        num += 1;
    }
    for x in (ring..w - 1 - ring).rev() {
        grid[h - 1 - ring][x] = num;
        num += 1;
    }
    for y in (ring + 1..h - 1 - ring).rev() {
        grid[y][ring] = num;
        num += 1;
    }
    spiral(grid, ring + 1, num)
}
