// expect: pass
//! Exercise 34: A grain too many. The task is in `README.md`.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    land(table, row as isize, col as isize)
}

fn land(table: &mut [Vec<u8>], r: isize, c: isize) -> u32 {
    if r < 0 || c < 0 || r >= table.len() as isize || c >= table[0].len() as isize {
        return 0;
    }
    let square = &mut table[r as usize][c as usize];
    match *square {
        3 => {
            *square = 0;
            let around = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)];
            1 + around.iter().map(|&(r, c)| land(table, r, c)).sum::<u32>()
        }
        _ => {
            *square += 1;
            0
        }
    }
}
