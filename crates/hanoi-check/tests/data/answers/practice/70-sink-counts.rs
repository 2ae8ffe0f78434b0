// expect: pass
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut count = 0;
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            count += area(map, row, col).min(1);
        }
    }
    count
}

fn area(map: &mut [Vec<char>], row: usize, col: usize) -> usize {
    if map[row][col] != '#' {
        return 0;
    }
    map[row][col] = 'x';
    let mut size = 1;
    for (r, c) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
        size += area(map, r, c);
    }
    size
}
