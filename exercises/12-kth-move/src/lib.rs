//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    todo!("find move {k} for n = {n}, from peg {fr} to peg {to} with the help of peg {h}")
}
