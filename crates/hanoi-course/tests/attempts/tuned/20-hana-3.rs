// the-result-is-missing: The semicolon in the `Plus` arm throws its text away; remove it.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    if let Sum::Number(n) = sum {
        return *n;
    }
    match sum {
        Sum::Plus(l, r) => value(l) + value(r),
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
