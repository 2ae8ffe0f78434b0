// expect: fail at 3, 8, 9: a marked square is no base case, so two squares call each other for ever
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == '#' {
        return false;
    }
    if maze[row][col] == 'E' {
        return true;
    }
    maze[row][col] = '*';
    for (r, c) in [
        (row - 1, col),
        (row + 1, col),
        (row, col - 1),
        (row, col + 1),
    ] {
        if escape(maze, r, c) {
            return true;
        }
    }
    maze[row][col] = '.';
    false
}
