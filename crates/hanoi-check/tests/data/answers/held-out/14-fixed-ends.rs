// expect: fail at 7, 8: the base case misses 0 disks, and its moves always go from 1 to 3
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 1 {
        return vec![(1, 2), (2, 3)];
    }
    let there = end_to_end(n - 1, fr, to);
    let back = end_to_end(n - 1, to, fr);
    let mut all = there.clone();
    all.push((fr, 2));
    all.extend(back);
    all.push((2, to));
    all.extend(there);
    all
}
