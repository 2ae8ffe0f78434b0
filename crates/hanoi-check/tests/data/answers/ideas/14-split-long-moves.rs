// expect: fail at 9, 11, 12: it plays the ordinary solution and splits each long move in two, although peg 2 may hold a smaller disk
//! Exercise 14: a new rule needs new steps. The task is in `README.md`.

fn ordinary(n: u32, a: u8, b: u8, out: &mut Vec<(u8, u8)>) {
    if n == 0 {
        return;
    }
    let c = 6 - a - b;
    ordinary(n - 1, a, c, out);
    if c == 2 {
        out.push((a, 2));
        out.push((2, b));
    } else {
        out.push((a, b));
    }
    ordinary(n - 1, c, b, out);
}

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    let mut out = vec![];
    ordinary(n, fr, to, &mut out);
    out
}
