// what-a-box-holds-is-a-value-like-any-other: `left` and `right` are smaller sums, not numbers, so call `value` on each before adding.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => left + right,
        Sum::Minus(left, right) => left - right,
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
