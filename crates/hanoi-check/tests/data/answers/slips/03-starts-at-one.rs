// expect: fail at 4, 5: no base case for 0 disks
pub fn count_moves(n: u32) -> u64 {
    match n {
        1 => 1,
        _ => 2 * count_moves(n - 1) + 1,
    }
}
