// expect: fail at 21, 25: when a side is not a plain number, the call is made on the same sum and not on its parts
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
        Sum::Plus(a, b) => match (a.as_ref(), b.as_ref()) {
            (Sum::Number(x), Sum::Number(y)) => x + y,
            _ => value(sum),
        },
        Sum::Minus(a, b) => match (a.as_ref(), b.as_ref()) {
            (Sum::Number(x), Sum::Number(y)) => x - y,
            _ => value(sum),
        },
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}
