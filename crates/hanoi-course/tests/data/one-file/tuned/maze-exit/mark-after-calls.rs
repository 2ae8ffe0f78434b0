// expect: fail at 11, 15: the square is marked only after the calls
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if row >= maze.len() || col >= maze[0].len() || seen[row][col] {
        return false;
    }
    match maze[row][col] {
        '#' => false,
        'E' => true,
        _ => {
            let found = escapes(maze, seen, row + 1, col)
                || escapes(maze, seen, row, col + 1)
                || (row > 0 && escapes(maze, seen, row - 1, col))
                || (col > 0 && escapes(maze, seen, row, col - 1));
            seen[row][col] = true;
            found
        }
    }
}
