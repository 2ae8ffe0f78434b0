// expect: fail at 4, 9, 10: does not stop at a marked square, so it goes back and forth without end
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let cell = maze[row][col];
    if cell == '#' {
        return false;
    }
    if cell == 'E' {
        return true;
    }
    maze[row][col] = '*';
    let up = (row - 1, col);
    let down = (row + 1, col);
    let left = (row, col - 1);
    let right = (row, col + 1);
    for (r, c) in [up, down, left, right] {
        if escape(maze, r, c) {
            return true;
        }
    }
    maze[row][col] = '.';
    false
}
