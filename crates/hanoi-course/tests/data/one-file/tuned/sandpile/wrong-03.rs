// expect: fail at 14, 24: a square that has collected more than four grains loses all of them
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    settle(table, row, col)
}

fn settle(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    if table[row][col] < 4 {
        return 0;
    }
    table[row][col] = 0;
    let mut around = vec![(row + 1, col), (row, col + 1)];
    if row > 0 {
        around.push((row - 1, col));
    }
    if col > 0 {
        around.push((row, col - 1));
    }
    around.retain(|&(r, c)| r < table.len() && c < table[0].len());
    for &(r, c) in &around {
        table[r][c] += 1;
    }
    let mut count = 1;
    for &(r, c) in &around {
        count += settle(table, r, c);
    }
    count
}
