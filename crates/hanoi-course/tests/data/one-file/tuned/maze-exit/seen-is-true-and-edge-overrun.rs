// expect: fail at 4, 5, 21, 22: a seen square counts as a way out, and the bound on the row is one too high
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if seen[row][col] {
        return true;
    }
    if maze[row][col] == '#' {
        return false;
    }
    seen[row][col] = true;
    let mut ok = maze[row][col] == 'E';
    if !ok && col > 0 {
        ok = escapes(maze, seen, row, col - 1);
    }
    if !ok && col + 1 < maze[0].len() {
        ok = escapes(maze, seen, row, col + 1);
    }
    if !ok && row > 0 {
        ok = escapes(maze, seen, row - 1, col);
    }
    if !ok && row < maze.len() {
        ok = escapes(maze, seen, row + 1, col);
    }
    ok
}
