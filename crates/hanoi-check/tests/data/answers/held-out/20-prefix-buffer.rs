// expect: fail at 37, 38: the text so far is passed to both sides and their results are joined, so it appears twice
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
    build(sum, String::new())
}

fn build(sum: &Sum, so_far: String) -> String {
    let (left, op, right) = match sum {
        Sum::Number(n) => return so_far + &n.to_string(),
        Sum::Plus(l, r) => (l, '+', r),
        Sum::Minus(l, r) => (l, '-', r),
    };
    let opened = so_far + "(";
    let a = build(left, opened.clone());
    let b = build(right, opened);
    format!("{a} {op} {b})")
}
