// expect: fail at 3, 4: no disks count as one move
pub fn count_moves(n: u32) -> u64 {
    if n <= 1 {
        1
    } else {
        count_moves(n - 1) * 2 + 1
    }
}
