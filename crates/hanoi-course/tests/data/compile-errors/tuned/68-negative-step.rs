// a-row-or-a-column-is-never-negative: The steps are added to a usize, so they can't be negative.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let here = maze[row][col];
    if here != '.' {
        return here == 'E';
    }
    maze[row][col] = '*';
    for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        if escape(maze, row + dr, col + dc) {
            return true;
        }
    }
    maze[row][col] = '.';
    false
}
