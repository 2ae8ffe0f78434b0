// expect: fail at 7, 8: a Euclidean remainder is paired with a truncating quotient
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b != 0 {
        let r = a.rem_euclid(b);
        let q = a / b;
        let (g, x, y) = bezout(b, r);
        return (g, y, x - q * y);
    }
    let sign = if a < 0 { -1 } else { 1 };
    (a * sign, sign, 0)
}
