// expect: pass
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    reach(grid, (row, col), grid.len() - 1, grid[0].len() - 1)
}

fn reach(grid: &[Vec<u32>], start: (usize, usize), r: usize, c: usize) -> u32 {
    let above = (r > start.0).then(|| reach(grid, start, r - 1, c));
    let left = (c > start.1).then(|| reach(grid, start, r, c - 1));
    grid[r][c] + above.into_iter().chain(left).min().unwrap_or(0)
}
