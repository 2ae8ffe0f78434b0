// expect: fail at 31, 32: text works out the value of each side instead of asking for its text, so inner calculations collapse to numbers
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
        Sum::Plus(l, r) => value(l) + value(r),
        Sum::Minus(l, r) => value(l) - value(r),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    let (first, symbol, second) = match sum {
        Sum::Number(_) => return value(sum).to_string(),
        Sum::Plus(p, q) => (p, '+', q),
        Sum::Minus(p, q) => (p, '-', q),
    };
    let first = value(first);
    let second = value(second);
    format!("({first} {symbol} {second})")
}
