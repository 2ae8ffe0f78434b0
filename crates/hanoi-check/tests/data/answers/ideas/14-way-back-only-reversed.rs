// expect: fail at 11: the way back reverses the order of the moves but not the direction of each
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    let there = end_to_end(n - 1, fr, to);
    let back: Vec<(u8, u8)> = there.iter().rev().copied().collect();
    [there.clone(), vec![(fr, 2)], back, vec![(2, to)], there].concat()
}
