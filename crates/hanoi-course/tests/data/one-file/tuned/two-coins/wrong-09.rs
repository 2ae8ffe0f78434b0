// expect: fail at 6: the signs of the coins are dropped and never restored in x and y
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    euclid(a.abs(), b.abs())
}

fn euclid(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        return (a, 1, 0);
    }
    let (g, x, y) = euclid(b, a % b);
    (g, y, x - a / b * y)
}
