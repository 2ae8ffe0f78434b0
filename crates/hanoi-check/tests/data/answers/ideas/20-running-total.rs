// expect: fail at 37, 41: a running total subtracts only the first number of a right-hand sum, as if there were no brackets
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
    let mut total = 0;
    walk(sum, false, &mut total);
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

fn walk(sum: &Sum, subtract: bool, total: &mut i32) {
    match sum {
        Sum::Number(n) if subtract => *total -= n,
        Sum::Number(n) => *total += n,
        Sum::Plus(a, b) => {
            walk(a, subtract, total);
            walk(b, false, total);
        }
        Sum::Minus(a, b) => {
            walk(a, subtract, total);
            walk(b, true, total);
        }
    }
}
