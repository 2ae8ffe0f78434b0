// expect: fail at 8, 10, 18: it makes the list of all the moves instead of going into one half, which cannot finish for a tall tower
//! Exercise 12: a recursion that goes into one half only. The task is in `README.md`.

fn all_moves(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut v = all_moves(n - 1, fr, h, to);
    v.push((fr, to));
    v.extend(all_moves(n - 1, h, to, fr));
    v
}

/// Returns move `k`, as `(from, to)`, of taking `n` disks from peg `fr` to peg `to`.
///
/// `n` is from 1 to 64, `k` is from 1 to the number of moves, and peg `h` helps.
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    all_moves(n, fr, to, h)[(k - 1) as usize]
}
