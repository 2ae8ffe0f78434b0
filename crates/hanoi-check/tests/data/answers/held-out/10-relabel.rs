// expect: pass
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    standard(n, &mut |disk, a, b| on_move(disk, [fr, to, h][a], [fr, to, h][b]));
}

/// Moves `n` disks from place 0 to place 1, with the help of place 2.
fn standard(n: u32, tell: &mut dyn FnMut(u32, usize, usize)) {
    if n > 0 {
        standard(n - 1, &mut |disk, a, b| tell(disk, [0, 2, 1][a], [0, 2, 1][b]));
        tell(n, 0, 1);
        standard(n - 1, &mut |disk, a, b| tell(disk, [2, 1, 0][a], [2, 1, 0][b]));
    }
}
