//! # Number a grid in a spiral
//!
//! A rectangular grid is made of rings, like an onion. Ring 0 is its border, ring 1 is the border
//! of what lies inside ring 0, and so on. The innermost ring may be a single row, column or square.
//!
//! `spiral` overwrites ring number `ring` and all the rings inside it with `next`, `next + 1` and
//! so on. It starts at row `ring`, column `ring`, and goes clockwise: right, down, left, up, and
//! then into the next ring. Outer rings stay as they are. It returns the first number that it has
//! not used. If the grid has no such ring, it changes nothing and returns `next`.
//! The grid has at least one row and one column.
//!
//! On a grid of 3 rows and 4 columns, `spiral(&mut grid, 0, 1)` returns 13 and leaves:
//!
//! ```text
//!  1  2  3  4
//! 10 11 12  5
//!  9  8  7  6
//! ```
//!
//! Hint: How many rows and columns does ring number `ring` span? When is nothing left?
//!
//! Hint: Fill one ring with loops, and leave all that is inside it to one recursive call.
//!
//! Hint: In a ring of one row or one column, take care not to number a square twice.

/// Numbers `ring` and the rings inside it clockwise from `next`, and returns the first unused number.
pub fn spiral(grid: &mut [Vec<u32>], ring: usize, mut next: u32) -> u32 {
    if 2 * ring >= grid.len().min(grid[0].len()) {
        return next;
    }
    let (bottom, right) = (grid.len() - 1 - ring, grid[0].len() - 1 - ring);
    let mut squares: Vec<(usize, usize)> = (ring..=right).map(|col| (ring, col)).collect();
    squares.extend((ring + 1..=bottom).map(|row| (row, right)));
    if bottom > ring && right > ring {
        squares.extend((ring..right).rev().map(|col| (bottom, col)));
        squares.extend((ring + 1..bottom).rev().map(|row| (row, ring)));
    }
    for (row, col) in squares {
        grid[row][col] = next;
        next += 1;
    }
    spiral(grid, ring + 1, next)
}

fn main() {
    for rows in 1..=5 {
        for cols in 1..=5 {
            for (ring, next) in [(0, 1), (0, 10), (1, 1), (2, 7)] {
                spiral(&mut vec![vec![0; cols]; rows], ring, next);
            }
        }
    }
    for (rows, cols) in [(6, 6), (7, 7), (7, 9), (9, 7), (8, 8), (9, 10)] {
        spiral(&mut vec![vec![0; cols]; rows], 0, 1);
        spiral(&mut vec![vec![99; cols]; rows], 1, 0);
    }
}
