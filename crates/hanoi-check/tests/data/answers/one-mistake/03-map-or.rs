// expect: pass
pub fn count_moves(n: u32) -> u64 {
    n.checked_sub(1).map(count_moves).map_or(0, |smaller| smaller + 1 + smaller)
}
