// expect: fail at 36: the helper gives the sides of a minus in the wrong order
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
    if let Sum::Number(n) = sum {
        return *n;
    }
    let (left, op, right) = parts(sum);
    if op == '+' { value(left) + value(right) } else { value(left) - value(right) }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    if let Sum::Number(n) = sum {
        return n.to_string();
    }
    let (left, op, right) = parts(sum);
    format!("({} {op} {})", text(left), text(right))
}

fn parts(sum: &Sum) -> (&Sum, char, &Sum) {
    match sum {
        Sum::Plus(x, y) => (x, '+', y),
        Sum::Minus(y, x) => (x, '-', y),
        Sum::Number(_) => panic!("a number has no parts"),
    }
}
