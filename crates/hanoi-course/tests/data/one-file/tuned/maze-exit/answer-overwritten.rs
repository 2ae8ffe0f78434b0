// expect: fail at 26: a later dead end overwrites an earlier success
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if seen[row][col] || maze[row][col] == '#' {
        return false;
    }
    if maze[row][col] == 'E' {
        return true;
    }
    seen[row][col] = true;
    let mut next = Vec::new();
    if row > 0 {
        next.push((row - 1, col));
    }
    if col > 0 {
        next.push((row, col - 1));
    }
    if row + 1 < maze.len() {
        next.push((row + 1, col));
    }
    if col + 1 < maze[0].len() {
        next.push((row, col + 1));
    }
    let mut way_out = false;
    for (r, c) in next {
        way_out = escapes(maze, seen, r, c);
    }
    way_out
}
