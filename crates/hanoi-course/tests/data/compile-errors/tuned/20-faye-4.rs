// a-number-has-to-be-made-into-text: `as` cannot make text from a number; write `n.to_string()`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(a, b) => value(a) + value(b),
        Sum::Minus(a, b) => value(a) - value(b),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n as String,
        Sum::Plus(a, b) => format!("({} + {})", text(a), text(b)),
    }
}
