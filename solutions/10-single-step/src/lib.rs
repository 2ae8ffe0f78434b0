//! Solution 10: the recursion calls back after each move.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    if n > 1 {
        hanoi(n - 1, fr, h, to, on_move);
    }
    // While the caller draws and waits for Enter, every call on the stack waits with it.
    on_move(n, fr, to);
    if n > 1 {
        hanoi(n - 1, h, to, fr, on_move);
    }
}
