// a-string-has-to-be-lent-here: `text(r)` is a `String`, so it needs a `&` on the right of `+` too.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match *sum {
        Sum::Number(x) => x,
        Sum::Plus(left, right) => value(&left) + value(&right),
        Sum::Minus(left, right) => value(&*left) - value(&*right),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(x) => x.to_string(),
        Sum::Plus(l, r) => "(".to_owned() + &text(l) + " + " + text(r) + ")",
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
