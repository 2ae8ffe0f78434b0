// expect: fail at 7, 13, 14: 0 disks have no base case, and the smaller tower never makes its last journey
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 1 {
        return vec![(fr, 2), (2, to)];
    }
    let mut list = end_to_end(n - 1, fr, to);
    list.push((fr, 2));
    list.extend(end_to_end(n - 1, to, fr));
    list.push((2, to));
    list
}
