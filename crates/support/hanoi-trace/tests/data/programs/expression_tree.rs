#[derive(Debug)]
enum Expr {
    Number(i64),
    Add(Box<Expr>, Box<Expr>),
    Times(Box<Expr>, Box<Expr>),
    Negate(Box<Expr>),
}
use Expr::{Add, Negate, Number, Times};
fn fold(expr: &mut Expr) -> i64 {
    let value = match expr {
        Number(value) => *value,
        Add(left, right) => fold(left) + fold(right),
        Times(left, right) => fold(left) * fold(right),
        Negate(inner) => -fold(inner),
    };
    *expr = Number(value);
    value
}
fn main() {
    let sum = Add(Box::new(Number(1)), Box::new(Number(2)));
    let mut expr = Times(Box::new(sum), Box::new(Negate(Box::new(Number(4)))));
    println!("{}", fold(&mut expr));
}
