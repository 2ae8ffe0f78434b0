// expect: fail at 9, 10, 11, 13: the square is emptied only after its grains are passed on
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    let mut topples = 0;
    if table[row][col] >= 4 {
        topples += 1;
        for (r, c) in neighbours(table.len(), table[0].len(), row, col) {
            topples += drop_grain(table, r, c);
        }
        table[row][col] = 0;
    }
    topples
}

fn neighbours(rows: usize, cols: usize, row: usize, col: usize) -> Vec<(usize, usize)> {
    let mut list = Vec::new();
    if row > 0 {
        list.push((row - 1, col));
    }
    if col > 0 {
        list.push((row, col - 1));
    }
    if row < rows - 1 {
        list.push((row + 1, col));
    }
    if col < cols - 1 {
        list.push((row, col + 1));
    }
    list
}
