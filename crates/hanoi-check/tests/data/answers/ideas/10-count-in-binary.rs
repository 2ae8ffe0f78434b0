// expect: error[no-recursion]
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let order = if n % 2 == 1 { [fr, h, to] } else { [fr, to, h] };
    let last: u128 = (1 << n) - 1;
    for step in 1..=last {
        let a = (step & (step - 1)) % 3;
        let b = ((step | (step - 1)) + 1) % 3;
        on_move(step.trailing_zeros() + 1, order[a as usize], order[b as usize]);
    }
}
