// expect: fail at 4, 5: the path ends at the last row or column, not at the corner
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let here = grid[row][col];
    if row == grid.len() - 1 || col == grid[0].len() - 1 {
        here
    } else {
        let a = cheapest(grid, row + 1, col);
        let b = cheapest(grid, row, col + 1);
        here + std::cmp::min(a, b)
    }
}
