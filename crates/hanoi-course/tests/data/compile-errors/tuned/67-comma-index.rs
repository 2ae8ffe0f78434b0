// a-grid-has-brackets-for-each-index: A grid takes two pairs of brackets, not two indexes with a comma.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row >= map.len() || col >= map[0].len() {
        return;
    }
    if map[row, col] != '.' {
        return;
    }
    map[row, col] = '~';
    if row > 0 {
        flood(map, row - 1, col);
    }
    if col > 0 {
        flood(map, row, col - 1);
    }
    flood(map, row + 1, col);
    flood(map, row, col + 1);
}
