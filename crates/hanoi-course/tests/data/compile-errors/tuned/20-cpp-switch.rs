// match-tells-the-cases-apart: Rust has no `switch` and `case`; write `match sum { pattern => value, ... }`.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    switch (sum) {
        case Sum::Number(n): return n;
        case Sum::Plus(a, b): return value(a) + value(b);
        case Sum::Minus(a, b): return value(a) - value(b);
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
