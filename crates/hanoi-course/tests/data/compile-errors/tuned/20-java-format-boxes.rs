// what-a-box-holds-is-a-value-like-any-other: `left` and `right` are smaller sums, not text, so format `text(left)` and `text(right)` rather than using `{:?}`.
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
        Sum::Number(n) => format!("{n}"),
        Sum::Plus(left, right) => format!("({left} + {right})"),
        Sum::Minus(left, right) => format!("({left} - {right})"),
    }
}
