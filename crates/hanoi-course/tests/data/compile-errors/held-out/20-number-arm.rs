// a-reference-is-not-the-number: `n` is a reference to the number, so return `*n`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => return n,
        Sum::Plus(left, right) => return value(left) + value(right),
        Sum::Minus(left, right) => return value(left) - value(right),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
