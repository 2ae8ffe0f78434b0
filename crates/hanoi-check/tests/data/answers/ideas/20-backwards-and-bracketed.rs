// expect: fail at 20, 27, 31: the minus subtracts the left from the right, and plain numbers get brackets too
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
        Sum::Number(num) => return *num,
        Sum::Plus(x, y) => return value(x) + value(y),
        Sum::Minus(x, y) => return value(y) - value(x),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    let body = match sum {
        Sum::Number(num) => format!("{num}"),
        Sum::Plus(x, y) => format!("{} + {}", text(x), text(y)),
        Sum::Minus(x, y) => format!("{} - {}", text(x), text(y)),
    };
    format!("({body})")
}
