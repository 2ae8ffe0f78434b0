//! Solution 70: Count the islands.

/// Returns how many islands of `#` are on the `map`, which it may change.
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

/// Turns the island at `row` and `col` into sea, so that it is not counted again.
fn sink(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] == '#' {
        map[row][col] = '~';
        sink(map, row - 1, col);
        sink(map, row + 1, col);
        sink(map, row, col - 1);
        sink(map, row, col + 1);
    }
}
