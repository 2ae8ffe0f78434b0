// expect: fail at 3, 10, 12: checks for a negative index too late, after the subtraction
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if row < 0 || col < 0 || row >= map.len() || col >= map[0].len() {
        return;
    }
    match map[row][col] {
        '.' => {
            map[row][col] = '~';
            flood(map, row + 1, col);
            flood(map, row - 1, col);
            flood(map, row, col + 1);
            flood(map, row, col - 1);
        }
        _ => {}
    }
}
