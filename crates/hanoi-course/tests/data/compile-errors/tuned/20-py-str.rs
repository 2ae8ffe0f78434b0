// a-number-has-to-be-made-into-text: `str` is a type, not a conversion; write `n.to_string()`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    todo!("return the value of {sum:?}")
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => str(n),
        Sum::Plus(left, right) => format!("({} + {})", text(left), text(right)),
        Sum::Minus(left, right) => format!("({} - {})", text(left), text(right)),
    }
}
