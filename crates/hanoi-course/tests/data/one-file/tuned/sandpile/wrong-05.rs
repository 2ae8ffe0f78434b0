// expect: fail at 19: the bounds test leaves out row 0 and column 0
//! Exercise 34: A grain too many. The task is in `README.md`.

const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    if table[row][col] <= 3 {
        return 0;
    }
    table[row][col] -= 4;
    let height = table.len() as i32;
    let width = table[0].len() as i32;
    let mut total = 1;
    for (dr, dc) in STEPS {
        let r = row as i32 + dr;
        let c = col as i32 + dc;
        if r > 0 && r < height && c > 0 && c < width {
            total += drop_grain(table, r as usize, c as usize);
        }
    }
    total
}
