// expect: pass
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] != '.' {
        return maze[row][col] == 'E';
    }
    maze[row][col] = '*';
    let out = escape(maze, row, col + 1)
    || escape(maze, row + 1, col)
    || escape(maze, row, col - 1)
    || escape(maze, row - 1, col);
    if !out {
        maze[row][col] = '.';
    }
    out
}
