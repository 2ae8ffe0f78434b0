// expect: fail at 45, 46: the closing bracket of a minus is never written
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
    let mut s = String::new();
    write(sum, &mut s);
    s
}

fn write(sum: &Sum, s: &mut String) {
    match sum {
        Sum::Number(n) => s.push_str(&n.to_string()),
        Sum::Plus(a, b) => {
            s.push('(');
            write(a, s);
            s.push_str(" + ");
            write(b, s);
            s.push(')');
        }
        Sum::Minus(a, b) => {
            s.push('(');
            write(a, s);
            s.push_str(" - ");
            write(b, s);
        }
    }
}
