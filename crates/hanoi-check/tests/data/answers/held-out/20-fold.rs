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
    sum.fold(&|n| n, &|a, op, b| if op == '+' { a + b } else { a - b })
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    sum.fold(&|n| n.to_string(), &|a, op, b| format!("({a} {op} {b})"))
}

impl Sum {
    fn fold<T>(&self, leaf: &dyn Fn(i32) -> T, node: &dyn Fn(T, char, T) -> T) -> T {
        match self {
            Sum::Number(n) => leaf(*n),
            Sum::Plus(a, b) => node(a.fold(leaf, node), '+', b.fold(leaf, node)),
            Sum::Minus(a, b) => node(a.fold(leaf, node), '-', b.fold(leaf, node)),
        }
    }
}
