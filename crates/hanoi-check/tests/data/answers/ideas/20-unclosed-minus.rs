// expect: fail at 38, 39: the minus case never writes its closing bracket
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

fn write_to(out: &mut String, sum: &Sum) {
    match sum {
        Sum::Number(n) => out.push_str(&n.to_string()),
        Sum::Plus(left, right) => {
            out.push('(');
            write_to(out, left);
            out.push_str(" + ");
            write_to(out, right);
            out.push(')');
        }
        Sum::Minus(left, right) => {
            out.push('(');
            write_to(out, left);
            out.push_str(" - ");
            write_to(out, right);
        }
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    let mut out = String::new();
    write_to(&mut out, sum);
    out
}
