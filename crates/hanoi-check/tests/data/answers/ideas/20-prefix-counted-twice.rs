// expect: fail at 30, 32: each call returns the prefix that it was given as well as its own text, and the caller appends that to the prefix again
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
        Sum::Plus(a, b) => value(a) + value(b),
        Sum::Minus(a, b) => value(a) - value(b),
    }
}

fn extend(sum: &Sum, before: String) -> String {
    let mut s = before;
    match sum {
        Sum::Number(n) => s += &n.to_string(),
        Sum::Plus(a, b) | Sum::Minus(a, b) => {
            s += "(";
            s += &extend(a, s.clone());
            s += if matches!(sum, Sum::Plus(..)) { " + " } else { " - " };
            s += &extend(b, s.clone());
            s += ")";
        }
    }
    s
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    extend(sum, String::new())
}
