// expect: fail at 18: only the first half is taken off k, and not the move of the largest disk as well
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

fn length(disks: u32) -> u64 {
    if disks == 0 { 0 } else { 2 * length(disks - 1) + 1 }
}

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let first_half = length(n - 1);
    if k <= first_half {
        kth_move(n - 1, k, fr, h, to)
    } else if k == first_half + 1 {
        (fr, to)
    } else {
        kth_move(n - 1, k - first_half, h, to, fr)
    }
}
