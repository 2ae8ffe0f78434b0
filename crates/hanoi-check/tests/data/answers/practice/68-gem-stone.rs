// expect: fail at 12, 13: the mark is not taken back at a dead end
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    match maze[row][col] {
        'E' => true,
        '.' => {
            maze[row][col] = '*';
            if escape(maze, row - 1, col) || escape(maze, row + 1, col) {
                return true;
            }
            if escape(maze, row, col - 1) || escape(maze, row, col + 1) {
                return true;
            }
            false
        }
        _ => false,
    }
}
