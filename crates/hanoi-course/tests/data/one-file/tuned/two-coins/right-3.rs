// expect: pass
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    match (a, b) {
        _ if a < 0 => {
            let (g, x, y) = bezout(-a, b);
            (g, -x, y)
        }
        _ if b < 0 => {
            let (g, x, y) = bezout(a, -b);
            (g, x, -y)
        }
        (0, _) => (b, 0, 1),
        _ => {
            let (g, s, t) = bezout(b % a, a);
            (g, t - b / a * s, s)
        }
    }
}
