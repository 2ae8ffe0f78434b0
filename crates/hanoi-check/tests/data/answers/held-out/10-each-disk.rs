// expect: fail at 8: a loop over the disks is put around the recursion, which already moves all the smaller ones
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    for disk in 1..=n {
        hanoi(disk - 1, fr, h, to, on_move);
        on_move(disk, fr, to);
        hanoi(disk - 1, h, to, fr, on_move);
    }
}
