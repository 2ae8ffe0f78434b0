// a-name-needs-its-type-in-front: A variant needs its enum's name in front: `Sum::Number(n)`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    if let Number(n) = sum {
        return *n;
    }
    match sum {
        Sum::Plus(l, r) => l.value() + r.value(),
        Sum::Minus(l, r) => value(l) - value(r),
    }
}

pub fn text(sum: &Sum) -> String {
    let value = value(sum);
    match sum {
        Sum::Number(_) => value.to_string(),
        Sum::Plus(l, r) => { format!("({} + {})", text(l), text(r)); }
        Sum::Minus(l, r) => format!("({} - {})", text(l), text(r)),
    }
}
