// expect: fail at 4: no disks count as one move
pub fn count_moves(n: u32) -> u64 {
    match n {
        0 | 1 => 1,
        _ => count_moves(n - 1) * 2 + 1,
    }
}
