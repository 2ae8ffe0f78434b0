// expect: pass
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    if table[row][col] < 4 {
        return 0;
    }
    table[row][col] = 0;
    let mut count = 1;
    if row > 0 {
        count += drop_grain(table, row - 1, col);
    }
    if row + 1 < table.len() {
        count += drop_grain(table, row + 1, col);
    }
    if col > 0 {
        count += drop_grain(table, row, col - 1);
    }
    if col + 1 < table[row].len() {
        count += drop_grain(table, row, col + 1);
    }
    count
}
