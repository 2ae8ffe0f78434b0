// expect: error[no-recursion]
pub const fn count_moves(n: u32) -> u64 {
    ((1_u128 << n) - 1) as u64
}
