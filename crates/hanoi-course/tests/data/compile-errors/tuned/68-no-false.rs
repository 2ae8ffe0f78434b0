// the-result-is-missing: The function ends without returning `false` for a dead end.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let here = maze[row][col];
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
}
