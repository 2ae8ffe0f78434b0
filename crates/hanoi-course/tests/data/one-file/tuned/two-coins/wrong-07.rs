// expect: fail at 7: the base case returns a negative g when a is negative
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    match b {
        0 => (a, 1, 0),
        _ => {
            let (g, x1, y1) = bezout(b, a % b);
            let x = y1;
            let y = x1 - (a / b) * y1;
            (g, x, y)
        }
    }
}
