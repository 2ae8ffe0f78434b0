// if-is-the-conditional-operator: Rust has no `? :`; `if ... { } else { }` has a value and does that job.
pub fn count_moves(n: u32) -> u64 {
    return n == 0 ? 0 : 2 * count_moves(n - 1) + 1;
}
