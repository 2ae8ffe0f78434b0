// a-branch-needs-braces: Blocks go in braces, not after a colon as in Python.
pub fn count_moves(n: u32) -> u64 {
    if n == 0:
        return 0
    else:
        return 2 * count_moves(n - 1) + 1
}
