// expect: fail at 11, 12: the smaller tower is counted once, and its second journey is taken to cost one move a disk
//! Exercise 03: a function that calls itself. The task is in `README.md`.

/// Returns the fewest moves for a tower of `n` disks. `n` is from 0 to 64.
pub fn count_moves(n: u32) -> u64 {
    if n == 0 {
        return 0;
    }
    let out_of_the_way = count_moves(n - 1);
    let biggest = 1;
    let back_on_top = (n - 1) as u64;
    out_of_the_way + biggest + back_on_top
}
