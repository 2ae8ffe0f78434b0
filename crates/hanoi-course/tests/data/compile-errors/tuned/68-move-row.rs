// a-value-cant-be-copied-out-of-its-place: The `let` moves a whole row out of the borrowed maze.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let line = maze[row];
    let here = line[col];
    if here != '.' {
        return here == 'E';
    }
    maze[row][col] = '*';
    for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        if escape(maze, r, c) {
            return true;
        }
    }
    maze[row][col] = '.';
    false
}
