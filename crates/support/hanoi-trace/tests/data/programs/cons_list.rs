enum List {
    Nil,
    Cons(i32, Box<List>),
}
use List::{Cons, Nil};
fn reverse(list: List, done: List) -> List {
    match list {
        Nil => done,
        Cons(head, tail) => reverse(*tail, Cons(head, Box::new(done))),
    }
}
impl std::fmt::Display for List {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Nil => write!(f, "nil"),
            Cons(head, tail) => {
                write!(f, "{head} :: ")?;
                tail.fmt(f)
            }
        }
    }
}
fn main() {
    let list = (1..4).fold(Nil, |tail, head| Cons(head, Box::new(tail)));
    println!("{}", reverse(list, Nil));
}
