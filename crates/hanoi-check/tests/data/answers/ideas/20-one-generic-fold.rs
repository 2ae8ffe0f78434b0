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
    fold(sum, &|n| n, &|a, sign, b| if sign == '+' { a + b } else { a - b })
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    fold(sum, &|n| n.to_string(), &|a, sign, b| format!("({a} {sign} {b})"))
}

fn fold<T>(sum: &Sum, leaf: &impl Fn(i32) -> T, join: &impl Fn(T, char, T) -> T) -> T {
    let (left, sign, right) = match sum {
        Sum::Number(n) => return leaf(*n),
        Sum::Plus(l, r) => (l, '+', r),
        Sum::Minus(l, r) => (l, '-', r),
    };
    join(fold(left, leaf, join), sign, fold(right, leaf, join))
}
