// expect: fail at 21: the bottom side is numbered from left to right
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let height = grid.len() as i32 - 2 * ring as i32;
    let width = grid[0].len() as i32 - 2 * ring as i32;
    if height <= 0 || width <= 0 {
        return next;
    }
    let bottom = ring + height as usize - 1;
    let right = ring + width as usize - 1;
    let mut path = vec![];
    for c in ring..=right {
        path.push((ring, c));
    }
    for r in ring + 1..=bottom {
        path.push((r, right));
    }
    if height > 1 && width > 1 {
        for c in ring..right {
            path.push((bottom, c));
        }
        for r in (ring + 1..bottom).rev() {
            path.push((r, ring));
        }
    }
    for (i, &(r, c)) in path.iter().enumerate() {
        grid[r][c] = next + i as u32;
    }
    spiral(grid, ring + 1, next + path.len() as u32)
}
