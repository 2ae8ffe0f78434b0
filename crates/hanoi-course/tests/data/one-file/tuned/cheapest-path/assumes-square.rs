// expect: fail at 4: the width is taken from the number of rows
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let height = grid.len();
    let width = grid.len();
    if row >= height || col >= width {
        return u32::MAX;
    }
    if (row, col) == (height - 1, width - 1) {
        return grid[row][col];
    }
    let down = cheapest(grid, row + 1, col);
    let right = cheapest(grid, row, col + 1);
    grid[row][col] + down.min(right)
}
