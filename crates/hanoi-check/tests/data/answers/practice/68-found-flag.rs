// expect: fail at 12, 14: overwrites the flag and always unmarks
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    let mut found = false;
    for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        found = escape(maze, r, c);
    }
    maze[row][col] = '.';
    found
}
