// expect: fail at 14: unmarks after each direction
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        if escape(maze, r, c) {
            return true;
        }
        maze[row][col] = '.';
    }
    false
}
