// expect: fail at 10: the dearer way is chosen
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let mut options = Vec::new();
    if row + 1 < grid.len() {
        options.push(cheapest(grid, row + 1, col));
    }
    if col + 1 < grid[0].len() {
        options.push(cheapest(grid, row, col + 1));
    }
    let best = options.into_iter().max().unwrap_or(0);
    best + grid[row][col]
}
