// expect: error[no-recursion]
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
    let mut total = 0;
    let mut waiting = vec![(1, sum)];
    while let Some((sign, part)) = waiting.pop() {
        match part {
            Sum::Number(n) => total += sign * n,
            Sum::Plus(a, b) => waiting.extend([(sign, &**b), (sign, &**a)]),
            Sum::Minus(a, b) => waiting.extend([(-sign, &**b), (sign, &**a)]),
        }
    }
    total
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}
