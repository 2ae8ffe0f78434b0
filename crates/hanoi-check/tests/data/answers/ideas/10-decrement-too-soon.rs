// expect: fail at 11, 13: the count is lowered before the move is reported, so every disk number is one too small
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut disks = n;
    let (mut here, mut spare) = (fr, h);
    while disks > 0 {
        disks -= 1;
        hanoi(disks, here, spare, to, on_move);
        on_move(disks, here, to);
        std::mem::swap(&mut here, &mut spare);
    }
}
