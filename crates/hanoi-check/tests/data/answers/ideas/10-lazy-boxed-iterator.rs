// expect: pass
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    for (disk, a, b) in moves(n, fr, to, h) {
        on_move(disk, a, b);
    }
}

fn moves(n: u32, fr: u8, to: u8, h: u8) -> Box<dyn Iterator<Item = (u32, u8, u8)>> {
    use std::iter::{empty, once, once_with};
    if n == 0 {
        return Box::new(empty());
    }
    let before = moves(n - 1, fr, h, to);
    let after = once_with(move || moves(n - 1, h, to, fr)).flatten();
    Box::new(before.chain(once((n, fr, to))).chain(after))
}
