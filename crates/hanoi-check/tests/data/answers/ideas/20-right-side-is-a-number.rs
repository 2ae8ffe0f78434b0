// expect: fail at 19, 20, 34: the tree is treated as a list whose right side is always a plain number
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
        Sum::Plus(rest, last) => value(rest) + number(last),
        Sum::Minus(rest, last) => value(rest) - number(last),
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

fn number(sum: &Sum) -> i32 {
    if let Sum::Number(n) = sum { *n } else { 0 }
}
