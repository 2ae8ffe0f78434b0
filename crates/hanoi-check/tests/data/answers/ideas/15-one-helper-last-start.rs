// expect: fail at 22: in the case of two pegs on, the last journey starts from the second peg, but the smaller tower is back on the first
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

fn travel(n: u32, first: u8, hops: u8, moves: &mut Vec<(u8, u8)>) {
    if n == 0 {
        return;
    }
    let second = next(first);
    let third = next(second);
    travel(n - 1, first, 2, moves);
    moves.push((first, second));
    if hops == 1 {
        travel(n - 1, third, 2, moves);
    } else {
        travel(n - 1, third, 1, moves);
        moves.push((second, third));
        travel(n - 1, second, 2, moves);
    }
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    travel(n, fr, 1, &mut moves);
    moves
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut moves = Vec::new();
    travel(n, fr, 2, &mut moves);
    moves
}
