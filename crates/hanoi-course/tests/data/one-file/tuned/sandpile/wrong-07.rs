// expect: fail at 20, 21, 22: each neighbour gets a grain by hand and another from the recursive call
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    if table[row][col] < 4 {
        return 0;
    }
    table[row][col] -= 4;
    let mut topplings = 1;
    let next = [
        (row.wrapping_sub(1), col),
        (row + 1, col),
        (row, col.wrapping_sub(1)),
        (row, col + 1),
    ];
    for (r, c) in next {
        if r < table.len() && c < table[r].len() {
            table[r][c] += 1;
            if table[r][c] >= 4 {
                topplings += drop_grain(table, r, c);
            }
        }
    }
    topplings
}
