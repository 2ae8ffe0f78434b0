// expect: fail at 3, 6: the base case does not cover 0
pub fn count_moves(n: u32) -> u64 {
    if n == 1 {
        return 1;
    }
    2 * count_moves(n - 1) + 1
}
