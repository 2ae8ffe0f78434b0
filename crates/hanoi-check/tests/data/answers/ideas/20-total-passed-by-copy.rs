// expect: fail at 25, 26, 29, 30: the running total is passed by value and the results of the calls are dropped, so every calculation gives 0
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
    evaluate(sum, 0, true)
}

fn evaluate(node: &Sum, mut total: i32, positive: bool) -> i32 {
    match node {
        Sum::Number(n) if positive => total += n,
        Sum::Number(n) => total -= n,
        Sum::Plus(left, right) => {
            evaluate(left, total, positive);
            evaluate(right, total, positive);
        }
        Sum::Minus(left, right) => {
            evaluate(left, total, positive);
            evaluate(right, total, !positive);
        }
    }
    total
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}
