// match-tells-the-cases-apart: Rust has no `instanceof`, and `match` tells the kinds of an enum apart and names their parts.
#[derive(Debug)]
pub enum Sum {
    Number(i32),
    Plus(Box<Sum>, Box<Sum>),
    Minus(Box<Sum>, Box<Sum>),
}

pub fn value(sum: &Sum) -> i32 {
    if (sum instanceof Number) {
        return sum.value;
    } else if (sum instanceof Plus) {
        return value(sum.left) + value(sum.right);
    } else {
        return value(sum.left) - value(sum.right);
    }
}

pub fn text(sum: &Sum) -> String {
    todo!("return the text of {sum:?}")
}
