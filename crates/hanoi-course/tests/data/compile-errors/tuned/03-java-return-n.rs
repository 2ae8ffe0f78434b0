// two-types-of-number-dont-mix: `n` is a `u32` and the result is a `u64`, and Rust never widens by itself, so convert it or return a plain number.
pub fn count_moves(n: u32) -> u64 {
    if (n <= 1) {
        return n;
    }
    return 2 * count_moves(n - 1) + 1;
}
