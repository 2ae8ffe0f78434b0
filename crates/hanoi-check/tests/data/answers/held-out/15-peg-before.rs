// expect: fail at 34: the peg before peg 1 comes out as 0 in place of 3
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut v = two_on(n - 1, fr);
    v.push((fr, next(fr)));
    v.append(&mut two_on(n - 1, before(fr)));
    v
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let mut v = two_on(n - 1, fr);
    v.push((fr, next(fr)));
    v.append(&mut one_on(n - 1, before(fr)));
    v.push((next(fr), before(fr)));
    v.append(&mut two_on(n - 1, fr));
    v
}

fn before(peg: u8) -> u8 {
    (peg + 2) % 3
}
