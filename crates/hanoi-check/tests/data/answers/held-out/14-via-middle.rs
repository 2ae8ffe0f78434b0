// expect: fail at 14, 15, 16, 17: the lecture's three steps are kept and long moves are split in two, which lays a disk on smaller ones at peg 2
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    if fr == 2 || to == 2 {
        let other = 6 - fr - to;
        return [end_to_end(n - 1, fr, other), vec![(fr, to)], end_to_end(n - 1, other, to)].concat();
    }
    let mut list = end_to_end(n - 1, fr, 2);
    list.push((fr, 2));
    list.push((2, to));
    list.extend(end_to_end(n - 1, 2, to));
    list
}
