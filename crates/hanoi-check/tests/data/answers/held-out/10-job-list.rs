// expect: error[no-recursion]
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut jobs = vec![(n, fr, to, h, false)];
    while let Some((disk, a, b, c, ready)) = jobs.pop() {
        if ready || disk == 1 {
            on_move(disk, a, b);
        } else {
            jobs.push((disk - 1, c, b, a, false));
            jobs.push((disk, a, b, c, true));
            jobs.push((disk - 1, a, c, b, false));
        }
    }
}
