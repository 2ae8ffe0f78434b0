//! # A grain too many
//!
//! A rectangular table is divided into squares, each holding 0 to 3 grains of sand. When a square
//! reaches 4 grains it topples: it loses all four, and one lands on each of the squares above, below,
//! left and right. Those may topple in turn. A grain that goes over the edge of the table is lost.
//!
//! Write `drop_grain`, which adds one grain to `table[row][col]` and lets the sand settle. It returns
//! the number of topplings, and a square that topples twice counts twice. The position is always on
//! the table. The order in which you treat the neighbours does not affect the outcome.
//!
//! ```text
//! 0 3 1                              1 0 2
//! 2 3 0   drop at row 1, column 1    3 1 1   and 2 is returned
//! 0 1 0                              0 2 0
//! ```
//!
//! Hint: A grain that arrives from a neighbour behaves just like one that you dropped.
//!
//! Hint: Empty the square before you pass its grains on, because some may come back.

/// Adds a grain at `row`, `col`, settles the table, and returns the number of topplings.
pub fn drop_grain(table: &mut [Vec<u8>], row: usize, col: usize) -> u32 {
    table[row][col] += 1;
    if table[row][col] < 4 {
        return 0;
    }
    table[row][col] = 0;
    let mut topplings = 1;
    for (r, c) in neighbours(row, col, table.len(), table[0].len()) {
        topplings += drop_grain(table, r, c);
    }
    topplings
}

fn neighbours(row: usize, col: usize, rows: usize, cols: usize) -> Vec<(usize, usize)> {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(|&(r, c)| r < rows && c < cols)
        .collect()
}

fn main() {
    let tables: Vec<Vec<Vec<u8>>> = vec![
        vec![vec![0]],
        vec![vec![3]],
        vec![vec![3, 2, 3]],
        vec![vec![3; 6]],
        vec![vec![3], vec![3], vec![1], vec![3]],
        vec![vec![3; 2]; 2],
        vec![vec![0, 3, 1], vec![2, 3, 0], vec![0, 1, 0]],
        vec![vec![3; 3]; 3],
        vec![vec![3, 3, 2, 0], vec![1, 3, 3, 3], vec![3, 2, 0, 3]],
    ];
    for table in &tables {
        for row in 0..table.len() {
            for col in 0..table[0].len() {
                drop_grain(&mut table.clone(), row, col);
            }
        }
    }
    let mut table = vec![vec![0; 3]; 3];
    for _ in 0..24 {
        drop_grain(&mut table, 1, 1);
    }
    println!("{table:?}");
}
