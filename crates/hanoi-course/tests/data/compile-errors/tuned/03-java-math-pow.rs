// there-is-no-math: Rust has no `Math` class, and the exercise wants a call of `count_moves(n - 1)` rather than a formula.
pub fn count_moves(n: u32) -> u64 {
    return Math.pow(2, n) - 1;
}
