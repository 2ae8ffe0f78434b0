// expect: fail at 17, 19, 30: the value is read off the text from left to right with the brackets removed, so a minus does not apply to the whole of its right side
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
    let flat = text(sum).replace("(", "").replace(")", "");
    let words: Vec<&str> = flat.split(' ').collect();
    calculate(&words)
}

fn calculate(words: &[&str]) -> i32 {
    let n = words.len();
    let last: i32 = words[n - 1].parse().unwrap();
    if n == 1 {
        last
    } else if words[n - 2] == "+" {
        calculate(&words[..n - 2]) + last
    } else {
        calculate(&words[..n - 2]) - last
    }
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => format!("({} + {})", text(l), text(r)),
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
