// expect: fail at 8: the counts are not swapped back after the coins are swapped
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    // Keep the bigger coin first.
    if a.abs() < b.abs() {
        return bezout(b, a);
    }
    if b == 0 {
        return (a.abs(), a.signum(), 0);
    }
    let times = a / b;
    let (g, u, v) = bezout(b, a - times * b);
    (g, v, u - times * v)
}
