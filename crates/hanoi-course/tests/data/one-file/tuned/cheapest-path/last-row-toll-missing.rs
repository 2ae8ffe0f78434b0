// expect: fail at 9: a move along the last row does not pay for the current cell
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let bottom = row == grid.len() - 1;
    let edge = col == grid[0].len() - 1;
    let cost = grid[row][col];
    if bottom && edge {
        cost
    } else if bottom {
        cheapest(grid, row, col + 1)
    } else if edge {
        cost + cheapest(grid, row + 1, col)
    } else {
        cost + cheapest(grid, row, col + 1).min(cheapest(grid, row + 1, col))
    }
}
