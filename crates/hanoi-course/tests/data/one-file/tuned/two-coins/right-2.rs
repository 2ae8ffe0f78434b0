// expect: pass
//! Exercise 35: Two kinds of coin. The task is in `README.md`.

/// Returns `(g, x, y)`, where `g >= 0` is the greatest common divisor and `a * x + b * y == g`.
pub fn bezout(a: i64, b: i64) -> (i64, i64, i64) {
    let (g, x, y) = reduce((a, 1, 0), (b, 0, 1));
    if g < 0 { (-g, -x, -y) } else { (g, x, y) }
}

fn reduce(old: (i64, i64, i64), new: (i64, i64, i64)) -> (i64, i64, i64) {
    if new.0 == 0 {
        old
    } else {
        let q = old.0 / new.0;
        let next = (old.0 - q * new.0, old.1 - q * new.1, old.2 - q * new.2);
        reduce(new, next)
    }
}
