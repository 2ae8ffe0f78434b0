// expect: fail at 3, 12: row and col are swapped in the lookup, and the move down goes diagonally
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let toll = grid[col][row];
    let rows_left = grid.len() - 1 - row;
    let cols_left = grid[0].len() - 1 - col;
    match (rows_left, cols_left) {
        (0, 0) => toll,
        (0, _) => toll + cheapest(grid, row, col + 1),
        (_, 0) => toll + cheapest(grid, row + 1, col),
        _ => {
            let right = cheapest(grid, row, col + 1);
            let down = cheapest(grid, row + 1, col + 1);
            toll + right.min(down)
        }
    }
}
