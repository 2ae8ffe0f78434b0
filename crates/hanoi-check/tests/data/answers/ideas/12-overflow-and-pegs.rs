// expect: fail at 8, 14: 2 to the power n overflows for 64 disks, and the first half is asked with unchanged pegs
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let total = 2_u64.pow(n) - 1;
    let mid = total / 2 + 1;
    if k == mid {
        return (fr, to);
    }
    if k < mid {
        return kth_move(n - 1, k, fr, to, h);
    }
    return kth_move(n - 1, k - mid, h, to, fr);
}
