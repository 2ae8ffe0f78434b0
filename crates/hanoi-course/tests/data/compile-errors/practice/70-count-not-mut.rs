// a-variable-that-changes-needs-mut: The counter is changed, but it was declared without `mut`.
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let count = 0;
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
    if map[row][col] == '#' {
        map[row][col] = '~';
        sink(map, row - 1, col);
        sink(map, row + 1, col);
        sink(map, row, col - 1);
        sink(map, row, col + 1);
    }
}
