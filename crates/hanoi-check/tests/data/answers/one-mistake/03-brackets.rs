// expect: fail at 6: the largest disk's move is doubled too
pub fn count_moves(n: u32) -> u64 {
    let mut total = 0;
    if n > 0 {
        let prev = count_moves(n - 1);
        total = 2 * (prev + 1);
    }
    return total;
}
