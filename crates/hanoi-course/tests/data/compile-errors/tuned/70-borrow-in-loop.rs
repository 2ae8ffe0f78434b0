// a-grid-that-changes-is-gone-through-by-index: The loop still borrows the map while `sink` needs to change it.
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut count = 0;
    for (row, line) in map.iter().enumerate() {
        for col in 0..line.len() {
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
    sink(map, row - 1, col);
    sink(map, row + 1, col);
    sink(map, row, col - 1);
    sink(map, row, col + 1);
}
