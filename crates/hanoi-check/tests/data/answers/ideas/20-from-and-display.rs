// expect: pass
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
    sum.into()
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    sum.to_string()
}

impl From<&Sum> for i32 {
    fn from(sum: &Sum) -> i32 {
        match sum {
            Sum::Number(n) => *n,
            Sum::Plus(a, b) => [a, b].into_iter().map(|side| i32::from(&**side)).sum(),
            Sum::Minus(a, b) => i32::from(&**a) - i32::from(&**b),
        }
    }
}

impl std::fmt::Display for Sum {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Sum::Number(n) => write!(f, "{n}"),
            Sum::Plus(a, b) => write!(f, "({a} + {b})"),
            Sum::Minus(a, b) => write!(f, "({a} - {b})"),
        }
    }
}
