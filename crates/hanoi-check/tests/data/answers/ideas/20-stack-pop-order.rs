// expect: fail at 21, 22, 26: the right value is on top of the stack but is popped as the left, so a minus is worked out backwards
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

fn run(sum: &Sum, stack: &mut Vec<i32>) {
    match sum {
        Sum::Number(n) => stack.push(*n),
        Sum::Plus(l, r) | Sum::Minus(l, r) => {
            run(l, stack);
            run(r, stack);
            let left = stack.pop().unwrap();
            let right = stack.pop().unwrap();
            if let Sum::Plus(_, _) = sum {
                stack.push(left + right);
            } else {
                stack.push(left - right);
            }
        }
    }
}

/// Returns the value of `sum`.
pub fn value(sum: &Sum) -> i32 {
    let mut stack = vec![];
    run(sum, &mut stack);
    stack[0]
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => format!("({} + {})", text(l), text(r)),
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
