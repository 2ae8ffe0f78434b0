//! Solution 67: Flood fill.

/// Turns the `.` at `row` and `col` into `~`, and with it each `.` that is joined to it.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] != '.' {
        return;
    }
    // The water is also the mark that keeps a neighbour's call from going on from here again.
    map[row][col] = '~';
    if row > 0 {
        flood(map, row - 1, col);
    }
    if row + 1 < map.len() {
        flood(map, row + 1, col);
    }
    if col > 0 {
        flood(map, row, col - 1);
    }
    if col + 1 < map[row].len() {
        flood(map, row, col + 1);
    }
}
