// expect: fail at 7, 8: follows the cheaper neighbour instead of comparing whole paths
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let below = grid.get(row + 1).map(|r| r[col]);
    let beside = grid[row].get(col + 1).copied();
    let rest = match (below, beside) {
        (None, None) => 0,
        (Some(b), Some(r)) if b < r => cheapest(grid, row + 1, col),
        (_, Some(_)) => cheapest(grid, row, col + 1),
        (Some(_), None) => cheapest(grid, row + 1, col),
    };
    grid[row][col] + rest
}
