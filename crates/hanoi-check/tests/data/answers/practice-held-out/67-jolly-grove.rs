// expect: fail at 3, 7, 8, 10, 12: subtracts before any edge check, and does not stop at water
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row < 0 || col < 0 || row >= map.len() || col >= map[0].len() {
        return;
    }
    match map[row][col] {
        '#' => return,
        _ => map[row][col] = '~',
    }
    flood(map, row - 1, col);
    flood(map, row + 1, col);
    flood(map, row, col - 1);
    flood(map, row, col + 1);
}
