// expect: pass
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    if 2 * ring >= grid.len() || 2 * ring >= grid[0].len() {
        return next;
    }
    let cells = border(ring, grid.len() - 1 - ring, grid[0].len() - 1 - ring);
    let end = spiral(grid, ring + 1, next + cells.len() as u32);
    for (i, (r, c)) in cells.into_iter().enumerate() {
        grid[r][c] = next + i as u32;
    }
    end
}

fn border(ring: usize, bottom: usize, right: usize) -> Vec<(usize, usize)> {
    if bottom == ring {
        return (ring..=right).map(|c| (ring, c)).collect();
    }
    if right == ring {
        return (ring..=bottom).map(|r| (r, ring)).collect();
    }
    let mut cells = Vec::new();
    cells.extend((ring..right).map(|c| (ring, c)));
    cells.extend((ring..bottom).map(|r| (r, right)));
    cells.extend((ring + 1..=right).rev().map(|c| (bottom, c)));
    cells.extend((ring + 1..=bottom).rev().map(|r| (r, ring)));
    cells
}
