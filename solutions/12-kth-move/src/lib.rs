//! Solution 12: a recursion that goes into one half only.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    // The smaller tower takes 2ⁿ⁻¹ − 1 moves, and the largest disk is next.
    let middle = 2_u64.pow(n - 1);
    if k < middle {
        kth_move(n - 1, k, fr, h, to)
    } else if k > middle {
        // The second half counts its own moves from 1 again.
        kth_move(n - 1, k - middle, h, to, fr)
    } else {
        // This is the base case too: with one disk, `k` and `middle` are both 1.
        (fr, to)
    }
}
