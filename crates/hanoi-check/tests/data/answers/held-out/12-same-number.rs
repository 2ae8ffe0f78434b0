// expect: fail at 15: the second half is asked for the same `k`, although it counts from 1 again
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    use std::cmp::Ordering;
    if n == 1 {
        return (fr, to);
    }
    match k.cmp(&(1u64 << (n - 1))) {
        Ordering::Less => kth_move(n - 1, k, fr, h, to),
        Ordering::Equal => (fr, to),
        Ordering::Greater => kth_move(n - 1, k, h, to, fr),
    }
}
