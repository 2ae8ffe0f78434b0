// expect: fail at 3, 4, 8: a step off the grid costs 0, so it beats real paths
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    if row >= grid.len() || col >= grid[0].len() {
        return 0;
    }
    let down = cheapest(grid, row + 1, col);
    let across = cheapest(grid, row, col + 1);
    grid[row][col] + down.min(across)
}
