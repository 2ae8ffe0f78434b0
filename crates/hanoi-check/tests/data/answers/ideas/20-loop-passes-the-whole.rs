// expect: fail at 24: the loop calls value on the whole sum instead of on the part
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
    let parts = match sum {
        Sum::Number(n) => return *n,
        Sum::Plus(l, r) => [(1, l), (1, r)],
        Sum::Minus(l, r) => [(1, l), (-1, r)],
    };
    let mut total = 0;
    for (sign, sub) in parts {
        total += sign * value(sum);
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
