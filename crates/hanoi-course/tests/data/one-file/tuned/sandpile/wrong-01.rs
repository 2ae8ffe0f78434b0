// expect: fail at 11, 17, 30: the toppling of the square itself is not counted
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    match table[row][col] {
        0..=2 => {
            table[row][col] += 1;
            0
        }
        _ => topple(table, row, col),
    }
}

fn topple(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] = 0;
    let mut sum = 0;
    if let Some(above) = row.checked_sub(1) {
        sum += drop_grain(table, above, col);
    }
    if let Some(before) = col.checked_sub(1) {
        sum += drop_grain(table, row, before);
    }
    if row + 1 < table.len() {
        sum += drop_grain(table, row + 1, col);
    }
    if col + 1 < table[0].len() {
        sum += drop_grain(table, row, col + 1);
    }
    sum
}
