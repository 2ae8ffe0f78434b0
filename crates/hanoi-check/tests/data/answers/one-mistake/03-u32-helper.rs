// expect: fail at 2, 6: the count is kept in a u32 and overflows
fn count(disks: u32) -> u32 {
    if disks == 0 {
        return 0;
    }
    count(disks - 1) * 2 + 1
}

pub fn count_moves(n: u32) -> u64 {
    count(n) as u64
}
