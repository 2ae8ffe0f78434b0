// expect: fail at 4: the `;` throws the base case's value away
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0;
    }
    2 * count_moves(n - 1) + 1
}
