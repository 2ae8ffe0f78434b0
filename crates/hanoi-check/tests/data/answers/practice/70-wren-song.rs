// expect: fail at 17, 18, 19, 20: also steps to the corners, which joins separate islands
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut total = 0;
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            if map[row][col] == '#' {
                erase(map, row, col);
                total += 1;
            }
        }
    }
    total
}

fn erase(map: &mut [Vec<char>], row: usize, col: usize) {
    map[row][col] = '~';
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            if map[r][c] == '#' {
                erase(map, r, c);
            }
        }
    }
}
