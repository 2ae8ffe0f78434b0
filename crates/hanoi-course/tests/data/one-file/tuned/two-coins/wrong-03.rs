// expect: fail at 8, 10, 11: the base case keeps x at 1 for a negative a; the smaller problem's counts are returned unchanged
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        let g = a.abs();
        return (g, 1, 0);
    }
    let (g, x, y) = bezout(b, a % b);
    (g, x, y)
}
