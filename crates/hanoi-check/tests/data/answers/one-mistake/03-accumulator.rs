// expect: pass
pub fn count_moves(n: u32) -> u64 {
    fn go(left: u32, so_far: u64) -> u64 {
        match left {
            0 => so_far,
            _ => go(left - 1, so_far * 2 + 1),
        }
    }
    go(n, 0)
}
