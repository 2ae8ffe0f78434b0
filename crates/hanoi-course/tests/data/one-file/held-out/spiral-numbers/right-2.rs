// expect: pass
//! Exercise 27: Number a grid in a spiral. The task is in `README.md`.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, next: u32) -> u32 {
    let height = grid.len().saturating_sub(2 * ring);
    let width = grid[0].len().saturating_sub(2 * ring);
    if height == 0 || width == 0 {
        return next;
    }
    let start = (ring as i32, ring as i32 - 1);
    side(grid, start, (0, 1), width, height - 1, next)
}

fn side(
    grid: &mut [Vec<u32>],
    from: (i32, i32),
    dir: (i32, i32),
    len: usize,
    other: usize,
    next: u32,
) -> u32 {
    if len == 0 {
        return next;
    }
    let (mut r, mut c) = from;
    for i in 0..len {
        r += dir.0;
        c += dir.1;
        grid[r as usize][c as usize] = next + i as u32;
    }
    let turned = (dir.1, -dir.0);
    side(grid, (r, c), turned, other, len - 1, next + len as u32)
}
