// expect: fail at 14, 15, 22: a visited list stops grains from landing on a square that has toppled
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    let mut seen = Vec::new();
    spread(table, row, col, &mut seen)
}

fn spread(table: &mut [Vec<u8>], r: usize, c: usize, seen: &mut Vec<(usize, usize)>) -> u32 {
    if r >= table.len() || c >= table[r].len() {
        return 0;
    }
    if seen.contains(&(r, c)) {
        return 0;
    }
    table[r][c] += 1;
    if table[r][c] < 4 {
        return 0;
    }
    table[r][c] = 0;
    seen.push((r, c));
    let mut n = 1;
    n += spread(table, r + 1, c, seen);
    n += spread(table, r, c + 1, seen);
    if r > 0 {
        n += spread(table, r - 1, c, seen);
    }
    if c > 0 {
        n += spread(table, r, c - 1, seen);
    }
    n
}
