// an-arm-of-match-ends-with-a-comma: The arms of a `match` end with commas, not semicolons.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => return *n;
        Sum::Plus(a, b) => return value(a) + value(b);
        Sum::Minus(a, b) => return value(a) - value(b);
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
