// expect: fail at 45, 46: the minus case never writes its closing bracket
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
    let mut buf = String::new();
    write_to(sum, &mut buf);
    buf
}

fn write_to(node: &Sum, buf: &mut String) {
    match node {
        Sum::Number(n) => buf.push_str(&n.to_string()),
        Sum::Plus(a, b) => {
            buf.push('(');
            write_to(a, buf);
            buf.push_str(" + ");
            write_to(b, buf);
            buf.push(')');
        }
        Sum::Minus(a, b) => {
            buf.push('(');
            write_to(a, buf);
            buf.push_str(" - ");
            write_to(b, buf);
        }
    }
}
