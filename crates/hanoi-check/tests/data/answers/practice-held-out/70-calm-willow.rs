// expect: fail at 20, 22: the helper steps down twice and never up
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut count = 0;
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            if map[row][col] == '#' {
                count += 1;
                sink(map, row, col);
            }
        }
    }
    count
}

fn sink(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] != '#' {
        return;
    }
    map[row][col] = '~';
    sink(map, row + 1, col);
    sink(map, row, col + 1);
    sink(map, row + 1, col);
    sink(map, row, col - 1);
}
