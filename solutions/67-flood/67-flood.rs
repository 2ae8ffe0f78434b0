//! # 67. Flood fill
//!
//! A map has `#` for rock, `.` for low ground and `~` for water. Write `flood(map, row, col)`. If that square is low ground, it becomes water.
//! So does all the low ground that can be reached from it by steps up, down, left or right over low ground. On any other square, nothing happens.
//!
//! This is a **flood fill**, as in a paint program. The map has no wall around it, and the square that the test gives you is always on it.
//! It must be a recursion.
//!
//! ## Example
//!
//! `flood(map, 0, 1)` starts in the top row, at its second square:
//!
//! ```text
//! ..#.        ~~#.
//! .#..   →    ~#..
//! ..#.        ~~#.
//! ```
//!
//! ## The Rust you need
//!
//! ```rust
//! let mut board = vec![vec!['a', 'b', 'c'], vec!['d', 'e', 'f']];
//! assert_eq!(board.len(), 2);
//! assert_eq!(board[0].len(), 3);
//! board[1][0] = 'x';
//! assert_eq!(board[1], ['x', 'e', 'f']);
//! ```
//!
//! A grid is a list of rows, so the row comes first. An index is a `usize`, which can't go below 0:
//! [lesson 6](../../docs/lesson-6-choices-and-grids.md#a-grid) shows how to stay inside the edges. Pass the map on as plain `map`.
//!
//! Hint: A square is one of three kinds. Which of them end a call at once?
//!
//! Hint: A square calls its neighbour, and that calls back. What must have changed by then, so that the calls stop?
//!
//! Hint: Return unless the square is `'.'`. Make it `'~'` **before** any call. Then make four calls, each inside an `if` that checks its edge, such as `if row > 0`.
//!
//! Next: [exercise 68: through a maze](../68-maze/README.md).

/// Turns the `.` at `row` and `col` into `~`, and with it each `.` that is joined to it.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] != '.' {
        return;
    }
    // The water is also the mark that keeps a neighbour's call from going on from here again.
    map[row][col] = '~';
    if row > 0 {
        flood(map, row - 1, col);
    }
    if row + 1 < map.len() {
        flood(map, row + 1, col);
    }
    if col > 0 {
        flood(map, row, col - 1);
    }
    if col + 1 < map[row].len() {
        flood(map, row, col + 1);
    }
}

fn main() {
    fn grid(rows: &str) -> Vec<Vec<char>> {
        rows.split(' ').map(|row| row.chars().collect()).collect()
    }

    let small = [".", "#", "~", "..", ". .", ".#", "# .", ".#.", ".~.", "...", ". . .", ".# #."];
    let large =
        [".. ..", "#.# ... #.#", "..#. .#.. ..#.", "... .#. ... ##.", "..... ####. ...#. .#..."];
    for rows in small.into_iter().chain(large) {
        let map = grid(rows);
        for row in 0..map.len() {
            for col in 0..map[row].len() {
                flood(&mut map.clone(), row, col);
            }
        }
    }
}
