// expect: pass
pub const fn count_moves(n: u32) -> u64 {
    if n == 0 { 0 } else { 2 * count_moves(n - 1) + 1 }
}
