// expect: fail at 6, 7: counts the rings rounding down, so a thin innermost ring is left out
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let rings = grid.len().min(grid[0].len()) / 2;
    if ring >= rings {
        return next;
    }
    let after = fill_ring(grid, ring, next);
    spiral(grid, ring + 1, after)
}

fn fill_ring(grid: &mut [Vec<u32>], ring: usize, mut n: u32) -> u32 {
    let bottom = grid.len() - 1 - ring;
    let right = grid[0].len() - 1 - ring;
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
    n
}
