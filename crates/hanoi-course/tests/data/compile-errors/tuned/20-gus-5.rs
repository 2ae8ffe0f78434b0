// a-box-is-passed-on-as-it-is: `match *sum` tries to move the boxes out of a borrowed tree; match on `sum`, and use `*x` for the number.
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
        Sum::Plus(l, r) => "(".to_owned() + &text(l) + " + " + &text(r) + ")",
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
