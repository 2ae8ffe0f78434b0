use std::rc::Rc;
enum List {
    Cons(i32, Rc<List>),
    Nil,
}
use List::{Cons, Nil};
fn sum(list: &List) -> i32 {
    match list {
        Cons(first, rest) => first + sum(rest),
        Nil => 0,
    }
}
fn main() {
    let a = Rc::new(Cons(5, Rc::new(Cons(10, Rc::new(Nil)))));
    let b = Cons(3, Rc::clone(&a));
    let c = Cons(4, Rc::clone(&a));
    println!("{} {}", sum(&b), sum(&c));
}
