// expect: error[no-recursion]
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let pegs = if n % 2 == 1 { [fr, h, to] } else { [fr, to, h] };
    for m in 1..1u128 << n {
        let a = (m & (m - 1)) % 3;
        let b = ((m | (m - 1)) + 1) % 3;
        on_move(m.trailing_zeros() + 1, pegs[a as usize], pegs[b as usize]);
    }
}
