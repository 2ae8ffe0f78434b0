// expect: fail at 9, 10: the mark is made in a clone of the row
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    match (maze[row][col], seen[row][col]) {
        ('E', _) => return true,
        ('#', _) | (_, true) => return false,
        _ => {}
    }
    let mut line = seen[row].clone();
    line[col] = true;
    let around = [
        (row.wrapping_sub(1), col),
        (row, col.wrapping_sub(1)),
        (row + 1, col),
        (row, col + 1),
    ];
    for (r, c) in around {
        if r < maze.len() && c < line.len() && escapes(maze, seen, r, c) {
            return true;
        }
    }
    false
}
