// expect: fail at 22, 23: the last bounds test lets the call step one past the right edge
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    let last_row = table.len() - 1;
    let last_col = table[0].len() - 1;
    let mut falls = 0;
    table[row][col] += 1;
    if table[row][col] == 4 {
        table[row][col] = 0;
        falls = 1;
        if row != 0 {
            falls += drop_grain(table, row - 1, col);
        }
        if row < last_row {
            falls += drop_grain(table, row + 1, col);
        }
        if col != 0 {
            falls += drop_grain(table, row, col - 1);
        }
        if col <= last_col {
            falls += drop_grain(table, row, col + 1);
        }
    }
    falls
}
