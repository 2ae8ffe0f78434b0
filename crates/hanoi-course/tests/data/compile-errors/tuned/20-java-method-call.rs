// what-a-box-holds-is-a-value-like-any-other: `value` is a function, not a method, so write `value(left)`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => left.value() + right.value(),
        Sum::Minus(left, right) => left.value() - right.value(),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
