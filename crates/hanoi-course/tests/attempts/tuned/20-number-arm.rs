// a-reference-is-not-the-number: Matching on a reference makes `n` a reference, so write `*n` for the number itself.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => n,
        Sum::Plus(left, right) => value(left) + value(right),
        Sum::Minus(left, right) => value(left) - value(right),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
