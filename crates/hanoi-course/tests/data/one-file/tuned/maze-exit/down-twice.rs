// expect: fail at 17: the step up goes down again, so nothing above is reached
/// Tells whether an `E` can be reached from `row`, `col` without entering a wall or a square marked in `seen`.
pub fn escapes(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, row: usize, col: usize) -> bool {
    walk(maze, seen, row as i32, col as i32)
}

fn walk(maze: &[Vec<char>], seen: &mut Vec<Vec<bool>>, y: i32, x: i32) -> bool {
    if y < 0 || x < 0 || y >= maze.len() as i32 || x >= maze[0].len() as i32 {
        return false;
    }
    let (r, c) = (y as usize, x as usize);
    if seen[r][c] || maze[r][c] == '#' {
        return false;
    }
    seen[r][c] = true;
    let down = walk(maze, seen, y + 1, x);
    let up = walk(maze, seen, y + 1, x);
    let right = walk(maze, seen, y, x + 1);
    let left = walk(maze, seen, y, x - 1);
    maze[r][c] == 'E' || down || up || right || left
}
