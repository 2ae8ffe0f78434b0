// joining-starts-with-a-string: A `+` cannot start with a text literal, so build the bracketed text with `format!`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(l, r) => value(l) + value(r),
        Sum::Minus(l, r) => value(l) - value(r),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => "(" + text(l) + " + " + text(r) + ")",
        Sum::Minus(l, r) => "(" + text(l) + " - " + text(r) + ")",
    }
}
