// expect: fail at 11: multiplies before dividing, so the quotient is wrong
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        (a.abs(), a.signum(), 0)
    } else {
        let smaller = bezout(b, a % b);
        let x = smaller.2;
        let y = smaller.1 - smaller.2 * a / b;
        (smaller.0, x, y)
    }
}
