// expect: fail at 27, 37: the minus subtracts the wrong way round in `value`, and is written as a plus in `text`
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
        Sum::Number(num) => return *num,
        Sum::Plus(s1, s2) => {
            let v1 = value(s1);
            let v2 = value(s2);
            return v2 + v1;
        }
        Sum::Minus(s1, s2) => {
            let v1 = value(s1);
            let v2 = value(s2);
            return v2 - v1;
        }
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(num) => return num.to_string(),
        Sum::Plus(s1, s2) => return "(".to_string() + &text(s1) + " + " + &text(s2) + ")",
        Sum::Minus(s1, s2) => return "(".to_string() + &text(s1) + " + " + &text(s2) + ")",
    }
}
