// a-name-needs-its-type-in-front: An enum's kinds need its name in front, as in `Sum::Number(n)`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Number(n) => *n,
        Plus(left, right) => value(left) + value(right),
        Minus(left, right) => value(left) - value(right),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
