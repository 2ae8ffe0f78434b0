// expect: fail at 22, 23: two pegs on is done as one peg on twice, which is legal but not the fewest moves
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut m = two_on(n - 1, fr);
    m.push((fr, next(fr)));
    m.extend(two_on(n - 1, next(next(fr))));
    m
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut m = one_on(n, fr);
    m.extend(one_on(n, next(fr)));
    m
}
