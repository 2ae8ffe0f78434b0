// expect: fail at 15, 28: every smaller call starts from fr, although the smaller tower has moved on by then
//! Exercise 15: two functions that call each other. The task is in `README.md`.

/// Returns the next peg clockwise: 1, 2, 3, and then 1 again.
pub fn next(peg: u8) -> u8 {
    peg % 3 + 1
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(fr)`.
pub fn one_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    match n {
        0 => vec![],
        _ => {
            let away = two_on(n - 1, fr);
            let onto = two_on(n - 1, fr);
            [away, vec![(fr, next(fr))], onto].concat()
        }
    }
}

/// Returns the fewest clockwise moves that take `n` disks from peg `fr` to `next(next(fr))`.
pub fn two_on(n: u32, fr: u8) -> Vec<(u8, u8)> {
    let mid = next(fr);
    match n {
        0 => vec![],
        _ => {
            let away = two_on(n - 1, fr);
            let round = one_on(n - 1, fr);
            let onto = two_on(n - 1, fr);
            [away, vec![(fr, mid)], round, vec![(mid, next(mid))], onto].concat()
        }
    }
}
