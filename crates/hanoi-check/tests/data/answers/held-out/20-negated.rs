// expect: pass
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
        Sum::Minus(a, b) => value(a) + negated(b),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    tokens(sum).concat()
}

fn negated(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => -n,
        Sum::Plus(a, b) => negated(a) + negated(b),
        Sum::Minus(a, b) => negated(a) + value(b),
    }
}

fn tokens(sum: &Sum) -> Vec<String> {
    let (a, sign, b) = match sum {
        Sum::Number(n) => return vec![n.to_string()],
        Sum::Plus(a, b) => (a, " + ", b),
        Sum::Minus(a, b) => (a, " - ", b),
    };
    [vec!["(".into()], tokens(a), vec![sign.into()], tokens(b), vec![")".into()]].concat()
}
