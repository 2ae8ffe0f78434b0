// a-variable-is-declared-with-let: A variable is declared with `let smaller = ...`, not with a type such as `long` first.
pub fn count_moves(n: u32) -> u64 {
    if (n == 0) {
        return 0;
    }
    long smaller = count_moves(n - 1);
    return 2 * smaller + 1;
}
