//! # Two kinds of coin
//!
//! A country has just two coins, worth `a` and `b`. Since change can be given, you can pay any amount
//! `a * x + b * y` with whole numbers `x` and `y`, where a negative count means coins handed back. The
//! smallest positive amount you can pay is `g`, the greatest common divisor of `a` and `b`.
//!
//! Write `bezout`, which returns `(g, x, y)` with `a * x + b * y == g`. Either value may be zero or
//! negative (think of a debt token), but `g` is never negative. If both values are 0, so is `g`. Many
//! pairs `x`, `y` fit, and any of them is accepted.
//!
//! ```text
//! bezout(12, -8)  may return  (4, 1, 1)    because 12 * 1 + -8 * 1 == 4
//! bezout(-5, 0)   may return  (5, -1, 0)
//! ```
//!
//! Hint: When `b` is 0, only the first coin matters. Mind its sign.
//!
//! Hint: `b` and `a % b` have the same greatest common divisor as `a` and `b`. Solve that problem,
//! write `a % b` as `a - (a / b) * b`, and collect the terms.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        return (a.abs(), a.signum(), 0);
    }
    let (quotient, remainder) = (a / b, a % b);
    let (g, x, y) = bezout(b, remainder);
    (g, y, x - quotient * y)
}

fn compare_bezout(a: i64, b: i64, result: (i64, i64, i64)) -> (i64, i128) {
    let (g, x, y) = result;
    (g, a as i128 * x as i128 + b as i128 * y as i128)
}

fn main() {
    for a in -6..=6 {
        for b in -6..=6 {
            bezout(a, b);
        }
    }
    for (a, b) in [(12, -8), (13, 8), (-21, 13), (21, 34), (42, -26), (-30, -18)] {
        let (g, x, y) = bezout(a, b);
        println!("{a} * {x} + {b} * {y} = {g}");
    }
}
