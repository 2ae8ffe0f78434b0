// elif-is-else-if: Python's `elif` is written `else if`.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    } elif n == 1 {
        1
    } else {
        count_moves(n - 1) * 2 + 1
    }
}
