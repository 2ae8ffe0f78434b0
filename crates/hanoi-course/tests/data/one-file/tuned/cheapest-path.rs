//! # The cheapest path
//!
//! Every cell of a rectangular grid charges a toll. From the cell at `row` and `col`, you
//! travel to the bottom right corner, one cell down or one cell right at a time. Write
//! `cheapest`, which gives the lowest total toll. Both the first and the last cell are paid for.
//! The starting cell is always inside the grid.
//!
//! Hint: Suppose you knew the best price from the cell below and from the cell to the right.
//!
//! Hint: In the last row, and in the last column, only one move is possible.

/// Returns the lowest total toll from `grid[row][col]` to the bottom right cell.
pub fn cheapest(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let toll = grid[row][col];
    let can_go_down = row + 1 < grid.len();
    let can_go_right = col + 1 < grid[row].len();
    match (can_go_down, can_go_right) {
        (false, false) => toll,
        (true, false) => toll + cheapest(grid, row + 1, col),
        (false, true) => toll + cheapest(grid, row, col + 1),
        (true, true) => toll + cheapest(grid, row + 1, col).min(cheapest(grid, row, col + 1)),
    }
}

fn main() {
    let grids = [
        vec![vec![5]],
        vec![vec![1, 4, 2]],
        vec![vec![3], vec![0], vec![7]],
        vec![vec![1, 2], vec![6, 3]],
        vec![vec![2, 8, 1], vec![3, 4, 5]],
        vec![vec![1, 1, 9], vec![2, 9, 9], vec![1, 1, 1]],
        vec![vec![4, 1], vec![2, 7], vec![9, 1], vec![3, 2]],
        vec![
            vec![1, 3, 1, 2],
            vec![2, 9, 8, 1],
            vec![7, 6, 0, 4],
            vec![5, 1, 9, 2],
        ],
        vec![
            vec![2, 1, 7, 3, 1],
            vec![5, 1, 1, 9, 4],
            vec![1, 8, 2, 2, 6],
        ],
    ];
    for grid in &grids {
        for row in 0..grid.len() {
            for col in 0..grid[row].len() {
                cheapest(grid, row, col);
            }
        }
    }
}
