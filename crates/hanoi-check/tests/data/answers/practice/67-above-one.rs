// expect: fail at 7: never steps up into row 0
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] != '.' {
        return;
    }
    map[row][col] = '~';
    if row > 1 {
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
