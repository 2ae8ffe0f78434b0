//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let _ = on_move; // Delete this line. It only keeps the compiler quiet until you use `on_move`.
    todo!(
        "call on_move for each move of n = {n}, from peg {fr} to peg {to} with the help of peg {h}"
    )
}
