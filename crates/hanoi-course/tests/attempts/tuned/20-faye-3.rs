// what-a-box-holds-is-a-value-like-any-other: `a` and `b` are smaller sums that cannot be printed directly; format `text(a)` and `text(b)`, rather than using `{:?}`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    match sum {
        Sum::Number(n) => *n,
        Sum::Plus(a, b) => value(a) + value(b),
        Sum::Minus(a, b) => value(a) - value(b),
    }
}

pub fn text(sum: &Sum) -> String {
    match sum {
        Sum::Number(n) => n as String,
        Sum::Plus(a, b) => format!("({a} + {b})"),
    }
}
