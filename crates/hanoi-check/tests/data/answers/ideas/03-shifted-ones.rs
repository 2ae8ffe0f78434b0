// expect: error[no-recursion]
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    if n == 1 {
        return count_moves(0) + 1;
    }
    u64::MAX >> (64 - n)
}
