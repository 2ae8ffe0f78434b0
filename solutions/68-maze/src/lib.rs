//! Solution 68: Through a maze.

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
