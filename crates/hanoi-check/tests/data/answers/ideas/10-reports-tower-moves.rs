// expect: fail at 14, 17: each journey of the smaller tower is also reported as if it were a move of its own
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n == 1 {
        on_move(1, fr, to);
        return;
    }
    let smaller = n - 1;
    hanoi(smaller, fr, h, to, on_move);
    on_move(smaller, fr, h);
    on_move(n, fr, to);
    hanoi(smaller, h, to, fr, on_move);
    on_move(smaller, h, to);
}
