// expect: fail at 14, 15, 16, 17: grains also go to the diagonal squares; each call overwrites the count
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    if table[row][col] != 4 {
        return 0;
    }
    table[row][col] = 0;
    let bottom = (row + 1).min(table.len() - 1);
    let right = (col + 1).min(table[0].len() - 1);
    let mut further = 0;
    for r in row.saturating_sub(1)..=bottom {
        for c in col.saturating_sub(1)..=right {
            if r != row || c != col {
                further = drop_grain(table, r, c);
            }
        }
    }
    further + 1
}
