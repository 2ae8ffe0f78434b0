// expect: pass
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row >= map.len() || col >= map[row].len() || map[row][col] != '.' {
        return;
    }
    map[row][col] = '~';
    for (r, c) in [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)] {
        flood(map, r, c);
    }
}
