// expect: fail at 12, 14: saturating_sub puts a grain that goes over the edge back on the same square
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    let Some(cell) = table.get_mut(row).and_then(|line| line.get_mut(col)) else {
        return 0;
    };
    *cell += 1;
    if *cell == 4 {
        *cell = 0;
        let up = drop_grain(table, row.saturating_sub(1), col);
        let down = drop_grain(table, row + 1, col);
        let left = drop_grain(table, row, col.saturating_sub(1));
        let right = drop_grain(table, row, col + 1);
        up + down + left + right + 1
    } else {
        0
    }
}
