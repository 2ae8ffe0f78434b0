// expect: fail at 26, 42: the minus case of value still adds, and the minus case of text shows its left side twice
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
        Sum::Plus(lhs, rhs) => {
            let v1 = value(lhs);
            let v2 = value(rhs);
            v1 + v2
        }
        Sum::Minus(lhs, rhs) => {
            let v1 = value(lhs);
            let v2 = value(rhs);
            v1 + v2
        }
        Sum::Number(k) => *k,
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Plus(lhs, rhs) => {
            let t1 = text(lhs);
            let t2 = text(rhs);
            format!("({t1} + {t2})")
        }
        Sum::Minus(lhs, rhs) => {
            let t1 = text(lhs);
            let t2 = text(lhs);
            format!("({t1} - {t2})")
        }
        Sum::Number(k) => k.to_string(),
    }
}
