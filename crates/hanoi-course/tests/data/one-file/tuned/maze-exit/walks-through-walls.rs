// expect: fail at 4, 16: there is no base case for a wall
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    if blocked(maze, seen, row, col) {
        return false;
    }
    seen[row][col] = true;
    maze[row][col] == 'E'
        || escapes(maze, seen, row.wrapping_sub(1), col)
        || escapes(maze, seen, row + 1, col)
        || escapes(maze, seen, row, col.wrapping_sub(1))
        || escapes(maze, seen, row, col + 1)
}

fn blocked(maze: &[Vec<char>], seen: &[Vec<bool>], row: usize, col: usize) -> bool {
    row >= maze.len() || col >= maze[0].len() || seen[row][col]
}
