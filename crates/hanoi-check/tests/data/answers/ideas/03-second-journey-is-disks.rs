// expect: fail at 11, 12: the second journey of the smaller tower is counted as one move for each disk
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let off_the_top = count_moves(n - 1);
    let biggest = 1;
    let back_on = (n - 1) as u64;
    off_the_top + biggest + back_on
}
