// expect: fail at 9, 10, 11, 18: all the moves are collected before the first callback, so none is reported when due and 64 disks never start
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut plan = Vec::new();
    make_plan(n, fr, to, h, &mut plan);
    for (disk, a, b) in plan {
        on_move(disk, a, b);
    }
}

fn make_plan(n: u32, fr: u8, to: u8, h: u8, plan: &mut Vec<(u32, u8, u8)>) {
    if n > 0 {
        make_plan(n - 1, fr, h, to, plan);
        plan.push((n, fr, to));
        make_plan(n - 1, h, to, fr, plan);
    }
}
