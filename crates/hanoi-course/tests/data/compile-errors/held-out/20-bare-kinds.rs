// a-name-needs-its-type-in-front: The kinds of an enum need its name in front, as in `Sum::Number(x)`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Number(x) => x,
        Plus(a, b) => value(a) + value(b),
        Minus(a, b) => value(a) - value(b),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
