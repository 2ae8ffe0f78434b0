// expect: fail at 11: the arguments are not swapped, so the problem stops shrinking
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    match (a, b) {
        (0, 0) => (0, 0, 0),
        (_, 0) => (a.abs(), a.signum(), 0),
        (0, _) => (b.abs(), 0, b.signum()),
        _ => {
            let (g, x, y) = bezout(a % b, b);
            (g, x, y - (a / b) * x)
        }
    }
}
