// expect: fail at 6, 11: 2 to the 64th overflows before 1 is taken off
fn two_to_the(e: u32) -> u64 {
    if e == 0 {
        1
    } else {
        2 * two_to_the(e - 1)
    }
}

pub fn count_moves(n: u32) -> u64 {
    two_to_the(n) - 1
}
