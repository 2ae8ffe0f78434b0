// expect: fail at 11: returns the first direction, with no undo
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        return escape(maze, r, c);
    }
    maze[row][col] = '.';
    false
}
