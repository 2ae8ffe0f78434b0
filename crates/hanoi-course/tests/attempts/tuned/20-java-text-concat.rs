// joining-starts-with-a-string: A `+` can't start with a literal `&str`, so build the text with `format!`.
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
        Sum::Number(n) => n.to_string(),
        Sum::Plus(l, r) => "(" + text(l) + " + " + text(r) + ")",
        Sum::Minus(l, r) => "(" + text(l) + " - " + text(r) + ")",
    }
}
