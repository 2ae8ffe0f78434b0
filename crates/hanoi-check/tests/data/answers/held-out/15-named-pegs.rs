// expect: fail at 14, 25: the last call of `one_on` starts at the wrong peg, and the middle call of `two_on` goes two on in place of one
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let (a, b) = (fr, next(fr));
    match n {
        0 => vec![],
        _ => [two_on(n - 1, a), vec![(a, b)], two_on(n - 1, b)].concat(),
    }
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let (a, b, c) = (fr, next(fr), next(next(fr)));
    let mut path = vec![];
    if n > 0 {
        path.extend(two_on(n - 1, a));
        path.push((a, b));
        path.extend(two_on(n - 1, c));
        path.push((b, c));
        path.extend(two_on(n - 1, a));
    }
    path
}
