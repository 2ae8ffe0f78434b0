// an-if-with-a-value-needs-an-else: The compiler doesn't work out that the two conditions cover every `n`, so make the last branch a plain `else`.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    } else if n > 0 {
        return 2 * count_moves(n - 1) + 1;
    }
}
