// expect: fail at 6, 9, 10: stops when b divides a, and divides by zero when b is 0
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if a == 0 && b == 0 {
        return (0, 0, 0);
    }
    let rest = a % b;
    if rest == 0 {
        return (b.abs(), 0, b.signum());
    }
    let (g, m, n) = bezout(b, rest);
    (g, n, m - n * (a / b))
}
