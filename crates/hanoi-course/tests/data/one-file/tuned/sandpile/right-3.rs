// expect: pass
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    settle(table)
}

fn settle(table: &mut [Vec<u8>]) -> u32 {
    let (height, width) = (table.len(), table[0].len());
    let mut full = Vec::new();
    for r in 0..height {
        for c in 0..width {
            if table[r][c] >= 4 {
                full.push((r, c));
            }
        }
    }
    if full.is_empty() {
        return 0;
    }
    for &(r, c) in &full {
        table[r][c] -= 4;
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        for (y, x) in [(up, c), (r + 1, c), (r, left), (r, c + 1)] {
            if y < height && x < width {
                table[y][x] += 1;
            }
        }
    }
    full.len() as u32 + settle(table)
}
