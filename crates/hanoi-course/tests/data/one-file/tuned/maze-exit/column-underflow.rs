// expect: fail at 23: steps left from column 0
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if row >= maze.len() || col >= maze[row].len() {
        return false;
    }
    let cell = maze[row][col];
    if cell == 'E' {
        return true;
    } else if cell == '#' || seen[row][col] {
        return false;
    }
    seen[row][col] = true;
    if escapes(maze, seen, row, col + 1) {
        return true;
    }
    if escapes(maze, seen, row + 1, col) {
        return true;
    }
    if row > 0 && escapes(maze, seen, row - 1, col) {
        return true;
    }
    escapes(maze, seen, row, col - 1)
}
