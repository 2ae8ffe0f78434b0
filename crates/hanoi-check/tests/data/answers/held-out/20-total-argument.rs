// expect: fail at 33, 34, 37: the total is passed by value, so what the calls add is lost when they return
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
    walk(sum, 0)
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}

fn walk(node: &Sum, mut total: i32) -> i32 {
    match node {
        Sum::Number(n) => total += n,
        Sum::Plus(left, right) => {
            walk(left, total);
            walk(right, total);
        }
        Sum::Minus(left, right) => {
            walk(left, total);
            total -= walk(right, 0);
        }
    }
    total
}
