// a-branch-needs-braces: The branches of an `if` always need braces, even for one statement.
pub fn count_moves(n: u32) -> u64 {
    if (n == 0)
        return 0;
    else
        return 2 * count_moves(n - 1) + 1;
}
