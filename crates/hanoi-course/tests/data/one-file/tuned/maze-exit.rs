//! # Is there a way out?
//!
//! A rectangular maze has walls `#`, floor `.` and exits `E`. You may step up, down, left or right, but never onto a wall or off
//! the map. Write `escapes`, which tells whether an exit can be reached from a square of the maze. From inside a wall, it can't.
//!
//! `seen` has the shape of the maze and starts out all `false`. Use it to remember where you have been. What you leave in it
//! is up to you.
//!
//! Hint: Three kinds of square settle the answer without another step. Which?
//!
//! Hint: One neighbour with a way out is enough. One dead end proves nothing.

/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if maze[row][col] == '#' || seen[row][col] {
        return false;
    }
    if maze[row][col] == 'E' {
        return true;
    }
    seen[row][col] = true;
    (row > 0 && escapes(maze, seen, row - 1, col))
        || (row + 1 < maze.len() && escapes(maze, seen, row + 1, col))
        || (col > 0 && escapes(maze, seen, row, col - 1))
        || (col + 1 < maze[row].len() && escapes(maze, seen, row, col + 1))
}

fn compare_escapes(result: bool) -> bool {
    result
}

fn main() {
    let plans = [
        "E",
        ".",
        "#",
        ".E",
        "E.",
        "./E",
        "E/.",
        "..",
        ".#E",
        ".#/#E",
        "../..",
        "../.E",
        ".....E",
        "E../##./...",
        ".#E/.#./...",
        "..#/.#E/..#",
        ".../.E./...",
        "E#../.#.#/....",
        "..#./#.#E",
    ];
    for plan in plans {
        let maze: Vec<Vec<char>> = plan.split('/').map(|line| line.chars().collect()).collect();
        for row in 0..maze.len() {
            for col in 0..maze[0].len() {
                let mut seen = vec![vec![false; maze[0].len()]; maze.len()];
                escapes(&maze, &mut seen, row, col);
            }
        }
    }
}
