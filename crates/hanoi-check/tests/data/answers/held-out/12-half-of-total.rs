// expect: fail at 11, 12: the total overflows for 64 disks, and half of it rounds down to one before the middle move
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    if n == 1 {
        return (fr, to);
    }
    let total = 2_u64.pow(n) - 1;
    let centre = total / 2;
    if k == centre {
        (fr, to)
    } else if k < centre {
        kth_move(n - 1, k, fr, h, to)
    } else {
        kth_move(n - 1, k - centre, h, to, fr)
    }
}
