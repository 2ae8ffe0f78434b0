// expect: fail at 18, 25, 32, 33: the number case of value calls itself with the same sum, and the text has no spaces around its signs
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
        Sum::Number(_) => value(sum),
        Sum::Plus(a, b) => value(a) + value(b),
        Sum::Minus(a, b) => value(a) - value(b),
    }
}

fn combine(a: &Sum, op: &str, b: &Sum) -> String {
    "(".to_string() + &text(a) + op + &text(b) + ")"
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(a, b) => combine(a, "+", b),
        Sum::Minus(a, b) => combine(a, "-", b),
    }
}
