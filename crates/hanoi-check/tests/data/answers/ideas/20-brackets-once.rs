// expect: fail at 27, 28, 36: brackets are put only around the whole text, not around each inner plus and minus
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
        Sum::Plus(a, b) => value(a) + value(b),
        Sum::Minus(a, b) => value(a) - value(b),
    }
}

fn inside(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => inside(l) + " + " + &inside(r),
        Sum::Minus(l, r) => inside(l) + " - " + &inside(r),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        _ => format!("({})", inside(sum)),
    }
}
