// expect: pass
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    let before = maze[row][col];
    if before != '.' {
        return before == 'E';
    }
    maze[row][col] = '#';
    let out = [(0, 1), (2, 1), (1, 0), (1, 2)]
        .into_iter()
        .any(|(down, across)| escape(maze, row + down - 1, col + across - 1));
    maze[row][col] = if out { '*' } else { before };
    out
}
