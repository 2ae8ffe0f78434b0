// expect: fail at 16: the spare peg is worked out as though the pegs were 0, 1 and 2
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    shift(n, fr, to, on_move);
}

fn shift(disk: u32, a: u8, b: u8, tell: &mut impl FnMut(u32, u8, u8)) {
    if disk == 1 {
        tell(disk, a, b);
        return;
    }
    let spare = 3 - a - b;
    shift(disk - 1, a, spare, tell);
    tell(disk, a, b);
    shift(disk - 1, spare, b, tell);
}
