// expect: fail at 16, 23, 24: the right side is assumed to be a plain number, so a calculation there counts as 0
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

fn number_in(sum: &Sum) -> i32 {
    if let Sum::Number(x) = sum { *x } else { 0 }
}

/// Returns the value of `sum`.
pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(x) => *x,
        Sum::Plus(so_far, next) => value(so_far) + number_in(next),
        Sum::Minus(so_far, next) => value(so_far) - number_in(next),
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
