// expect: fail at 26, 27: the loop subtracts the left side of a minus too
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
    let mut answer = 0;
    match sum {
        Sum::Number(n) => answer = *n,
        Sum::Plus(a, b) => {
            for side in [a, b] {
                answer += value(side);
            }
        }
        Sum::Minus(a, b) => {
            for side in [a, b] {
                answer -= value(side);
            }
        }
    }
    answer
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}
