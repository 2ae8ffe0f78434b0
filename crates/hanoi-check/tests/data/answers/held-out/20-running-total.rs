// expect: fail at 40: a minus sets the sign of its right side to -1 and does not flip it, so a minus inside a minus is wrong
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
    add_up(sum, 1, &mut total);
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

fn add_up(sum: &Sum, sign: i32, total: &mut i32) {
    match sum {
        Sum::Number(n) => *total += sign * n,
        Sum::Plus(a, b) => {
            add_up(a, sign, total);
            add_up(b, sign, total);
        }
        Sum::Minus(a, b) => {
            add_up(a, sign, total);
            add_up(b, -1, total);
        }
    }
}
