// expect: fail at 6: the toll of the corner is left out
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let last_row = grid.len() - 1;
    let last_col = grid[0].len() - 1;
    if row == last_row && col == last_col {
        return 0;
    }
    let mut best = u32::MAX;
    if row < last_row {
        best = cheapest(grid, row + 1, col);
    }
    if col < last_col {
        best = best.min(cheapest(grid, row, col + 1));
    }
    grid[row][col] + best
}
