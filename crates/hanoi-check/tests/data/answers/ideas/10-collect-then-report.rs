// expect: fail at 7, 17, 18, 19: all the moves are collected before the first is reported, so no move is reported when it is due and a tall tower never starts
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

fn plan(n: u32, fr: u8, to: u8, h: u8, list: &mut Vec<(u32, u8, u8)>) {
    if n >= 1 {
        plan(n - 1, fr, h, to, list);
        list.push((n, fr, to));
        plan(n - 1, h, to, fr, list);
    }
}

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut list = Vec::new();
    plan(n, fr, to, h, &mut list);
    for (disk, a, b) in list {
        on_move(disk, a, b);
    }
}
