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
    let mut waiting = vec![(sum, 1)];
    while let Some((part, sign)) = waiting.pop() {
        match part {
            Sum::Number(n) => total += sign * n,
            Sum::Plus(a, b) => {
                waiting.push((b, sign));
                waiting.push((a, sign));
            }
            Sum::Minus(a, b) => {
                waiting.push((b, -sign));
                waiting.push((a, sign));
            }
        }
    }
    total
}

enum Piece<'a> {
    Tree(&'a Sum),
    Mark(&'static str),
}

/// Returns `sum` as text, with brackets around each plus and each minus.
pub fn text(sum: &Sum) -> String {
    let mut out = String::new();
    let mut waiting = vec![Piece::Tree(sum)];
    while let Some(piece) = waiting.pop() {
        let (a, sign, b) = match piece {
            Piece::Mark(mark) => {
                out += mark;
                continue;
            }
            Piece::Tree(Sum::Number(n)) => {
                out += &n.to_string();
                continue;
            }
            Piece::Tree(Sum::Plus(a, b)) => (a, " + ", b),
            Piece::Tree(Sum::Minus(a, b)) => (a, " - ", b),
        };
        out.push('(');
        waiting.extend([Piece::Mark(")"), Piece::Tree(b), Piece::Mark(sign), Piece::Tree(a)]);
    }
    out
}
