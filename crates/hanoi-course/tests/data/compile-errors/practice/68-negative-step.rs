// a-row-or-a-column-is-never-negative: A step of -1 is added to a usize, which cannot be negative.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    for (dr, dc) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        if escape(maze, row + dr, col + dc) {
            return true;
        }
    }
    maze[row][col] = '.';
    false
}
