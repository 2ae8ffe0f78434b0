// match-needs-an-arm-for-every-case: The `match` in `text` has no case for `Sum::Minus`; add one.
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
        Sum::Number(n) => n.to_string(),
        Sum::Plus(a, b) => format!("({} + {})", text(a), text(b)),
    }
}
