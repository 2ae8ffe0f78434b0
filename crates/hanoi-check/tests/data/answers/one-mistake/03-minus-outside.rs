// expect: fail at 6: the call does not shrink
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        0
    } else {
        let smaller = count_moves(n) - 1;
        smaller + 1 + smaller
    }
}
