// expect: fail at 8, 13: 2 to the power n is worked out before 1 is taken off, which overflows for 64 disks
//! Exercise 03: a function that calls itself. The task is in `README.md`.

fn two_to_the(exponent: u32) -> u64 {
    if exponent == 0 {
        return 1;
    }
    2 * two_to_the(exponent - 1)
}

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    two_to_the(n) - 1
}
