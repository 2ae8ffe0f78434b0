// expect: fail at 5: the middle move is doubled too
pub fn count_moves(n: u32) -> u64 {
    if n > 0 {
        let prev = count_moves(n - 1);
        let result = 2 * (prev + 1);
        return result;
    }
    return 0;
}
