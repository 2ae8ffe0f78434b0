// expect: pass
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    match n {
        0 => {}
        1 => on_move(1, fr, to),
        _ => {
            hanoi(n - 2, fr, to, h, on_move);
            on_move(n - 1, fr, h);
            hanoi(n - 2, to, h, fr, on_move);
            on_move(n, fr, to);
            hanoi(n - 2, h, fr, to, on_move);
            on_move(n - 1, h, to);
            hanoi(n - 2, fr, to, h, on_move);
        }
    }
}
