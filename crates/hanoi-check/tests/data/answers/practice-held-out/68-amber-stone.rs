// expect: fail at 11, 16: never steps left, and takes the mark back even on success
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == '#' || maze[row][col] == '*' {
        return false;
    }
    if maze[row][col] == 'E' {
        return true;
    }
    maze[row][col] = '*';
    let mut solved = false;
    for (y, x) in [(row + 1, col), (row, col + 1), (row - 1, col)] {
        if !solved {
            solved = escape(maze, y, x);
        }
    }
    maze[row][col] = '.';
    solved
}
