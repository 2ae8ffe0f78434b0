// expect: fail at 14, 15: returns the first open neighbour's result and tries no other
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    if maze[row][col] == 'E' {
        return true;
    }
    if maze[row][col] != '.' {
        return false;
    }
    maze[row][col] = '*';
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    for (down, across) in steps {
        let r = (row as i32 + down) as usize;
        let c = (col as i32 + across) as usize;
        if maze[r][c] == '.' || maze[r][c] == 'E' {
            return escape(maze, r, c);
        }
    }
    maze[row][col] = '.';
    false
}
