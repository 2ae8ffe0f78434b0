// expect: fail at 14, 26: in both functions a later call starts from a peg where the smaller tower is not
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let (a, b) = (fr, next(fr));
    match n {
        0 => Vec::new(),
        _ => [two_on(n - 1, a), vec![(a, b)], two_on(n - 1, b)].concat(),
    }
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let (a, b, c) = (fr, next(fr), next(next(fr)));
    let mut steps = two_on(n - 1, a);
    steps.push((a, b));
    steps.extend(one_on(n - 1, a));
    steps.push((b, c));
    steps.extend(two_on(n - 1, a));
    steps
}
