// expect: fail at 26, 27: the minus case subtracts both sides from 0 instead of starting from the left side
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
    let mut result = 0;
    match sum {
        Sum::Number(n) => result = *n,
        Sum::Plus(a, b) => {
            for part in [a, b] {
                result += value(part);
            }
        }
        Sum::Minus(a, b) => {
            for part in [a, b] {
                result -= value(part);
            }
        }
    }
    result
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => format!("({} + {})", text(l), text(r)),
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
