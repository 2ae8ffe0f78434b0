// expect: fail at 6, 7: the column is checked against the number of rows
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    let size = table.len();
    if row >= size || col >= size {
        return 0;
    }
    if table[row][col] < 3 {
        table[row][col] += 1;
        return 0;
    }
    table[row][col] = 0;
    1 + drop_grain(table, row.wrapping_sub(1), col)
        + drop_grain(table, row + 1, col)
        + drop_grain(table, row, col.wrapping_sub(1))
        + drop_grain(table, row, col + 1)
}
