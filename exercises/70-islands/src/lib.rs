//! Exercise 70: Count the islands. The task is in `README.md`.

/// Returns how many islands of `#` are on the `map`, which it may change.
pub fn islands(map: &mut [Vec<char>]) -> usize {
    todo!("write `islands`, first for map={map:?}")
}
