// expect: fail at 14: returns the first open neighbour's result, and tries no other
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    } else if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    let rows = [row - 1, row, row + 1, row];
    let cols = [col, col + 1, col, col - 1];
    for i in 0..4 {
        let next = maze[rows[i]][cols[i]];
        if next == '.' || next == 'E' {
            return escape(maze, rows[i], cols[i]);
        }
    }
    maze[row][col] = '.';
    return false;
}
