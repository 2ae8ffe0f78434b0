//! Exercise 68: Through a maze. The task is in `README.md`.

/// Looks for a way from `row` and `col` to the exit, `E`.
///
/// If there is one, it marks the way's floor with `*`, and returns `true`.
/// If not, it leaves the `maze` as it was, and returns `false`.
pub fn escape(maze: &mut [Vec<char>], row: usize, col: usize) -> bool {
    todo!("write `escape`, first for maze={maze:?}, row={row:?}, col={col:?}")
}
