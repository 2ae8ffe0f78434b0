// expect: fail at 10, 11: the new y is computed from the x that was just overwritten
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        return if a >= 0 { (a, 1, 0) } else { (-a, -1, 0) };
    }
    let (g, mut x, mut y) = bezout(b, a % b);
    x = y;
    y = x - (a / b) * y;
    (g, x, y)
}
