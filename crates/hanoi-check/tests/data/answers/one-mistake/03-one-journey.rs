// expect: fail at 7: the smaller tower is counted once
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    } else {
        let the_others = count_moves(n - 1);
        the_others + 1
    }
}
