// a-name-is-not-known: The function is named `count_moves`, and the call must spell it the same way.
pub fn count_moves(n: u32) -> u64 {
    if (n == 0) {
        return 0;
    } else {
        return 2 * countMoves(n - 1) + 1;
    }
}
