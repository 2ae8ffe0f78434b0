// expect: fail at 26, 28, 31, 32, 36: plain numbers get brackets too, and the sign is written before the left side
//! Exercise 20: a recursion on a tree. The task is in `README.md`.

/// A sum such as `(1 + 2) - 3`, as a tree.
#[derive(Debug)]
pub enum Sum {
    /// A number on its own.
    Number(i32),
    /// One sum plus another.
    Plus(Box<Sum>, Box<Sum>),
    /// The first sum minus the second.
    Minus(Box<Sum>, Box<Sum>),
}

/// Returns the value of `sum`.
pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(left) - value(right),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    let mut s = String::from("(");
    match sum {
        Sum::Number(n) => s += &n.to_string(),
        Sum::Plus(l, r) | Sum::Minus(l, r) => {
            let sign = if matches!(sum, Sum::Plus(..)) { " + " } else { " - " };
            s += sign;
            s += &text(l);
            s += &text(r);
        }
    }
    s + ")"
}
