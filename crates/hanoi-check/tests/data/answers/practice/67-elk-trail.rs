// expect: fail at 5, 6, 7, 9: marks the square only after the calls, so they never end
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] == '#' || map[row][col] == '~' {
        return;
    }
    for (r, c) in neighbours(map.len(), map[0].len(), row, col) {
        flood(map, r, c);
    }
    map[row][col] = '~';
}

fn neighbours(rows: usize, cols: usize, row: usize, col: usize) -> Vec<(usize, usize)> {
    let mut list = Vec::new();
    if row > 0 {
        list.push((row - 1, col));
    }
    if col > 0 {
        list.push((row, col - 1));
    }
    if row < rows - 1 {
        list.push((row + 1, col));
    }
    if col < cols - 1 {
        list.push((row, col + 1));
    }
    list
}
