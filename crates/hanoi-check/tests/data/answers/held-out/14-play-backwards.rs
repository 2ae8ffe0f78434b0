// expect: fail at 12, 13: the way back reverses the order of the moves, but not the direction of each
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut route = Vec::new();
    if n > 0 {
        let over = end_to_end(n - 1, fr, to);
        route.extend(over.iter().copied());
        route.push((fr, 2));
        for &(a, b) in over.iter().rev() {
            route.push((a, b));
        }
        route.push((2, to));
        route.extend(over);
    }
    route
}
