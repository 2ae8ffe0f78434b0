// there-are-len-and-is_empty: Java's `length` field is used where Rust has the method `len()`.
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut count = 0;
    for row in 0..map.length {
        for col in 0..map[row].length {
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
