// a-square-of-a-grid-is-a-char: The square is a char, but it is compared with a text in double quotes.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] != "." {
        return;
    }
    map[row][col] = "~";
    if row > 0 {
        flood(map, row - 1, col);
    }
    if row + 1 < map.len() {
        flood(map, row + 1, col);
    }
    if col > 0 {
        flood(map, row, col - 1);
    }
    if col + 1 < map[0].len() {
        flood(map, row, col + 1);
    }
}
