// expect: fail at 26, 35: the outermost brackets are left off, as they would be on paper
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
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(left) - value(right),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    show(sum, 0)
}

fn show(s: &Sum, level: u32) -> String {
    let body = match s {
        Sum::Number(k) => return k.to_string(),
        Sum::Plus(p, q) => format!("{} + {}", show(p, level + 1), show(q, level + 1)),
        Sum::Minus(p, q) => format!("{} - {}", show(p, level + 1), show(q, level + 1)),
    };
    if level == 0 { body } else { format!("({body})") }
}
