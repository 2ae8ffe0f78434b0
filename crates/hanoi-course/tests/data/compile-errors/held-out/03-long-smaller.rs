// a-variable-is-declared-with-let: A variable is declared with `let`, not with a type such as `long` in front.
pub fn count_moves(n: u32) -> u64 {
    if (n == 0) {
        return 0;
    }
    long smaller = count_moves(n - 1);
    return 2 * smaller + 1;
}
