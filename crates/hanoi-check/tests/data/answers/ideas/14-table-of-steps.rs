// expect: fail at 12: the table of steps has the largest disk's second move starting from fr instead of peg 2
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut route = Vec::new();
    if n == 0 {
        return route;
    }
    let journeys = [(fr, to), (to, fr), (fr, to)];
    let big_moves = [(fr, 2), (fr, to)];
    for i in 0..3 {
        route.extend(end_to_end(n - 1, journeys[i].0, journeys[i].1));
        if i < 2 {
            route.push(big_moves[i]);
        }
    }
    route
}
