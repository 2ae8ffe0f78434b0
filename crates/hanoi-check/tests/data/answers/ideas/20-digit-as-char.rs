// expect: fail at 28: a number is turned into a single digit character, which is wrong for numbers above 9 or below 0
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
    let mut shown = String::new();
    match sum {
        Sum::Number(n) => shown.push((b'0' + *n as u8) as char),
        Sum::Plus(a, b) => shown = format!("({} + {})", text(a), text(b)),
        Sum::Minus(a, b) => shown = format!("({} - {})", text(a), text(b)),
    }
    shown
}
