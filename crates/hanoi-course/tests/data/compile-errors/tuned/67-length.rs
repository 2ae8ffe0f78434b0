// there-are-len-and-is_empty: A slice's size is `len()`, not a field `length`.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row >= map.length || col >= map[0].length {
        return;
    }
    if map[row][col] != '.' {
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
