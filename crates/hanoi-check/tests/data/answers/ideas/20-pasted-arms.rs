// expect: fail at 27, 40: value subtracts the wrong way round, and text writes a plus for a minus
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
        Sum::Plus(first, second) => {
            let a = value(first);
            let b = value(second);
            return a + b;
        }
        Sum::Minus(first, second) => {
            let a = value(first);
            let b = value(second);
            return b - a;
        }
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(num) => return num.to_string(),
        Sum::Plus(first, second) => {
            return format!("({} + {})", text(first), text(second));
        }
        Sum::Minus(first, second) => {
            return format!("({} + {})", text(first), text(second));
        }
    }
}
