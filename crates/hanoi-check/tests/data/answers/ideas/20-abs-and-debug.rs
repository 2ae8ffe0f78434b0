// expect: fail at 20, 28, 29: a difference is made positive, and the right sides are printed with Debug instead of by a call to text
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
        Sum::Plus(one, two) => value(one) + value(two),
        Sum::Minus(one, two) => (value(one) - value(two)).abs(),
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => format!("{:?}", n),
        Sum::Plus(one, two) => format!("({} + {:?})", text(one), two),
        Sum::Minus(one, two) => format!("({} - {:?})", text(one), two),
    }
}
