// expect: fail at 8, 16: 2 to the n does not fit for 64 disks, and the second half forgets to skip the middle move
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let total = 2_u64.pow(n) - 1;
    let half = total / 2;
    if k <= half {
        return kth_move(n - 1, k, fr, h, to);
    }
    if k == half + 1 {
        return (fr, to);
    }
    kth_move(n - 1, k - half, h, to, fr)
}
