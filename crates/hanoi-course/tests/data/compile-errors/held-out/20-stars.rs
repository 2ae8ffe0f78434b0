// a-box-is-passed-on-as-it-is: `value` takes a reference and `l` can be passed as it is, so remove the `*`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(l, r) => value(*l) + value(*r),
        Sum::Minus(l, r) => value(*l) - value(*r),
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
