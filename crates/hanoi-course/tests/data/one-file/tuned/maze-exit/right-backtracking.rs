// expect: pass
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if maze[row][col] != '.' {
        return maze[row][col] == 'E';
    }
    seen[row][col] = true;
    let mut found = false;
    for (dr, dc) in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
        let r = row.wrapping_add_signed(dr);
        let c = col.wrapping_add_signed(dc);
        if r < maze.len() && c < maze[r].len() && !seen[r][c] && escapes(maze, seen, r, c) {
            found = true;
            break;
        }
    }
    seen[row][col] = false;
    found
}
