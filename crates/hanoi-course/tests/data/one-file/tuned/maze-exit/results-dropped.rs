// expect: fail at 10, 13, 16, 19, 22: the answers of the calls are thrown away
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] == '.' && !seen[row][col] {
        seen[row][col] = true;
        if row > 0 {
            escapes(maze, seen, row - 1, col);
        }
        if col > 0 {
            escapes(maze, seen, row, col - 1);
        }
        if row < maze.len() - 1 {
            escapes(maze, seen, row + 1, col);
        }
        if col < maze[0].len() - 1 {
            escapes(maze, seen, row, col + 1);
        }
    }
    false
}
