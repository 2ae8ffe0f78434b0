// expect: fail at 14: the quotient term is added instead of subtracted
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 && a < 0 {
        (-a, -1, 0)
    } else if b == 0 {
        (a, 1, 0)
    } else {
        let quotient = a / b;
        let remainder = a % b;
        let (g, s, t) = bezout(b, remainder);
        (g, t, s + quotient * t)
    }
}
