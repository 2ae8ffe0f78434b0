// expect: pass
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    exits(maze, seen, row, col) > 0
}

fn exits(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, r: usize, c: usize) -> usize {
    if r >= maze.len() || c >= maze[r].len() || seen[r][c] || maze[r][c] == '#' {
        return 0;
    }
    seen[r][c] = true;
    let mut count = usize::from(maze[r][c] == 'E');
    count += exits(maze, seen, r, c + 1);
    count += exits(maze, seen, r + 1, c);
    count += exits(maze, seen, r, c.wrapping_sub(1));
    count += exits(maze, seen, r.wrapping_sub(1), c);
    count
}
