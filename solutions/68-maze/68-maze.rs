//! # 68. Through a maze
//!
//! A maze has `#` for a wall, `.` for floor and `E` for the exit. You step up, down, left or right. It has walls all around, so you need not check
//! the edges, and there is never more than one way to the exit.
//!
//! Write `escape(maze, row, col)`. It must be a recursion, and it promises this:
//!
//! - If a way over floor leads from that square to the exit, it marks each floor square of the way with `*`, and returns `true`.
//! - If not, it returns `false`, and the maze is **as it was before the call**.
//!
//! A flood fill never takes a mark back. This function does, at each dead end. That makes it **backtracking**.
//!
//! ## Example
//!
//! `escape(maze, 1, 1)` returns `true`:
//!
//! ```text
//! #####        #####
//! #...#        #*..#
//! #.#.#   →    #*#.#
//! #.E##        #*E##
//! #####        #####
//! ```
//!
//! On the exit itself it returns `true`, and on a wall `false`. Neither changes the maze.
//!
//! ## The Rust you need
//!
//! ```rust
//! let mut area = 0;
//! for (width, height) in [(2, 3), (4, 1)] {
//!     area += width * height;
//! }
//! assert_eq!(area, 10);
//! ```
//!
//! A loop can go through a list of pairs, and give a name to each half. That saves writing a call four times.
//!
//! Hint: On which square is the answer `true` at once? On which squares is it `false` at once? Think of your own marks too.
//!
//! Hint: If one neighbour's call returns `true`, you are done. What do you know only when all four have returned `false`?
//!
//! Hint: Mark the square with `'*'`. For each neighbour, return `true` if its call does. After the loop, put the `'.'` back, and return `false`.
//!
//! Next: [exercise 69: a fractal](../69-fractal/README.md).

/// Looks for a way from `row` and `col` to the exit, `E`.
///
/// If there is one, it marks the way's floor with `*`, and returns `true`.
/// If not, it leaves the `maze` as it was, and returns `false`.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    for (next_row, next_col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        if escape(maze, next_row, next_col) {
            return true;
        }
    }
    // This is a dead end, so it is no part of the way.
    maze[row][col] = '.';
    false
}

fn main() {
    fn grid(rows: &str) -> Vec<Vec<char>> {
        rows.split(' ').map(|row| row.chars().collect()).collect()
    }

    for rows in [
        "### #E# ###",
        "### #.# ###",
        "#### #.E# ####",
        "#### #E.# ####",
        "#### #..# ####",
        "### #.# #E# ###",
        "### #E# #.# ###",
        "#### #.## ##E# ####",
        "##### #..E# #####",
        "##### #E..# #####",
        "##### #...# #.#.# #.E## #####",
        "##### ##.## #...# ##E## #####",
        "####### #...#.# #.#.### #.#..E# #######",
    ] {
        let maze = grid(rows);
        for row in 1..maze.len() - 1 {
            for col in 1..maze[row].len() - 1 {
                escape(&mut maze.clone(), row, col);
            }
        }
    }
}
