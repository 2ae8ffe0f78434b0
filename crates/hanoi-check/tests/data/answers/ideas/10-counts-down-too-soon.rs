// expect: fail at 12, 14: the count is lowered before the callback, so every disk's number is one too small
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut disks = n;
    if disks == 0 {
        return;
    }
    disks -= 1;
    hanoi(disks, fr, h, to, on_move);
    on_move(disks, fr, to);
    hanoi(disks, h, to, fr, on_move);
}
