// expect: fail at 5, 7: 2 to the 64 overflows before the 1 is taken off
pub fn count_moves(n: u32) -> u64 {
    let mut total: u64 = 1;
    for _ in 0..n {
        total = total * 2;
    }
    total - 1
}
