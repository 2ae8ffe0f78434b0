// match-tells-the-cases-apart: Rust has no `switch` or `case`, so write `match sum` with `pattern => value` arms.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    switch (sum) {
        case Sum::Number(n): return n;
        case Sum::Plus(l, r): return value(l) + value(r);
        case Sum::Minus(l, r): return value(l) - value(r);
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
