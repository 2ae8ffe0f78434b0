// a-box-is-passed-on-as-it-is: `match *sum` makes the parts owned boxes; match on `sum` itself, and they are references that `value` accepts.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match *sum {
        Sum::Number(x) => x,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(*left) - value(*right),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(x) => x.to_string(),
        Sum::Plus(l, r) => "(" + text(l) + " + " + text(r) + ")",
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
