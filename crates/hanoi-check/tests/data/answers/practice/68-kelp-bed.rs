// expect: fail at 10, 12, 13, 14: never steps up, and takes the mark back even on success
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let square = maze[row][col];
    if square == 'E' {
        true
    } else if square == '#' || square == '*' {
        false
    } else {
        maze[row][col] = '*';
        let down = escape(maze, row + 1, col);
        let right = escape(maze, row, col + 1);
        let left = escape(maze, row, col - 1);
        maze[row][col] = '.';
        down || right || left
    }
}
