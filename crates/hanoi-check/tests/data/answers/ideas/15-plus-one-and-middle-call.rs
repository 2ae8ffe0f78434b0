// expect: fail at 14, 28: one_on finds the next peg with fr + 1, which does not wrap, and the middle journey of two_on goes two pegs on instead of one
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut steps = vec![];
    if n > 0 {
        steps.extend(two_on(n - 1, fr));
        steps.push((fr, fr + 1));
        steps.extend(two_on(n - 1, next(next(fr))));
    }
    steps
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mut steps = vec![];
    if n > 0 {
        let b = next(fr);
        let c = next(b);
        steps.extend(two_on(n - 1, fr));
        steps.push((fr, b));
        steps.extend(two_on(n - 1, c));
        steps.push((b, c));
        steps.extend(two_on(n - 1, fr));
    }
    steps
}
