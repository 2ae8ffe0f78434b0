// an-if-with-a-value-needs-an-else: The compiler cannot see that the two conditions cover every `n`, so make the last branch a plain `else`.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    } else if n > 0 {
        let smaller = count_moves(n - 1);
        return smaller + 1 + smaller;
    }
}
