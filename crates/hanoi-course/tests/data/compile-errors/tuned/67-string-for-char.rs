// a-square-of-a-grid-is-a-char: A square is a char, but is compared with a string in double quotes.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row >= map.len() || col >= map[0].len() {
        return;
    }
    if map[row][col] != "." {
        return;
    }
    map[row][col] = '~';
    if row > 0 {
        flood(map, row - 1, col);
    }
    if col > 0 {
        flood(map, row, col - 1);
    }
    flood(map, row + 1, col);
    flood(map, row, col + 1);
}
