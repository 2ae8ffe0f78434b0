// expect: fail at 12, 14, 15: `n` is lowered before the move is reported, and the second call takes the disks back to `fr`
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut n = n;
    if n == 0 {
        return;
    }
    n -= 1;
    hanoi(n, fr, h, to, on_move);
    on_move(n, fr, to);
    hanoi(n, h, fr, to, on_move);
}
