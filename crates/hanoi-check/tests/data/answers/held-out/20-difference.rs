// expect: fail at 20, 38: the minus returns the size of the difference, and the text has no spaces around its signs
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
    if let Sum::Plus(l, r) = sum {
        value(l) + value(r)
    } else if let Sum::Minus(l, r) = sum {
        (value(l) - value(r)).abs()
    } else if let Sum::Number(n) = sum {
        *n
    } else {
        0
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => join(l, "+", r),
        Sum::Minus(l, r) => join(l, "-", r),
    }
}

fn join(l: &Sum, sign: &str, r: &Sum) -> String {
    format!("({}{}{})", text(l), sign, text(r))
}
