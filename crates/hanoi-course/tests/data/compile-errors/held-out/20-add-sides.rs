// what-a-box-holds-is-a-value-like-any-other: The two sides are smaller sums and not numbers, so call `value` on each and add the results.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(left, right) => *left + *right,
        Sum::Minus(left, right) => *left - *right,
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
