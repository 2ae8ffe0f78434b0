// expect: fail at 10, 14, 15, 17: it keeps the lecture's three steps and parks the smaller tower on peg 2, which the largest disk must cross
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut v = end_to_end(n - 1, fr, 2);
    if fr == 2 || to == 2 {
        v.push((fr, to));
    } else {
        v.push((fr, 2));
        v.push((2, to));
    }
    v.extend(end_to_end(n - 1, 2, to));
    v
}
