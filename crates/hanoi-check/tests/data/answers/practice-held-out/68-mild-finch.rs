// expect: fail at 10, 11: leaves the mark at a dead end
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    match maze[row][col] {
        'E' => true,
        '.' => {
            maze[row][col] = '*';
            let found = escape(maze, row - 1, col)
                || escape(maze, row + 1, col)
                || escape(maze, row, col - 1)
                || escape(maze, row, col + 1);
            found
        }
        _ => false,
    }
}
