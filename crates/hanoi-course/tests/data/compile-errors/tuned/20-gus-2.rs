// a-box-is-passed-on-as-it-is: `value` takes a reference, not the `Sum` that `*left` gives; match on `sum` and pass the parts as they are.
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
