// joining-starts-with-a-string: A `+` chain must start with a String and not a literal, so build this text with `format!`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(left) - value(right),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n.to_string(),
        Sum::Plus(left, right) => "(" + &text(left) + " + " + &text(right) + ")",
        Sum::Minus(left, right) => "(" + &text(left) + " - " + &text(right) + ")",
    }
}
