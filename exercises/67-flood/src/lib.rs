//! Exercise 67: Flood fill. The task is in `README.md`.

/// Turns the `.` at `row` and `col` into `~`, and with it each `.` that is joined to it.
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    todo!("write `flood`, first for map={map:?}, row={row:?}, col={col:?}")
}
