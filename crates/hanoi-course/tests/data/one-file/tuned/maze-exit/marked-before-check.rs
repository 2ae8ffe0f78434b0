// expect: fail at 5, 9: marks the square before testing the mark, so it never walks on
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if let Some(&square) = maze.get(row).and_then(|line| line.get(col)) {
        seen[row][col] = true;
        if square == 'E' {
            return true;
        }
        if square == '.' && !seen[row][col] {
            return escapes(maze, seen, row + 1, col)
                || escapes(maze, seen, row, col + 1)
                || (row != 0 && escapes(maze, seen, row - 1, col))
                || (col != 0 && escapes(maze, seen, row, col - 1));
        }
    }
    false
}
