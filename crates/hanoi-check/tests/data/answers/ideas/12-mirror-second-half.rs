// expect: fail at 15, 16: the second half is counted backwards from the end, as if it read the same in both directions
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

use std::cmp::Ordering;

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let centre = 1u64 << (n - 1);
    match k.cmp(&centre) {
        Ordering::Equal => (fr, to),
        Ordering::Less => kth_move(n - 1, k, fr, h, to),
        Ordering::Greater => {
            let from_end = centre - (k - centre);
            kth_move(n - 1, from_end, h, to, fr)
        }
    }
}
