use std::rc::Rc;
enum Set {
    Empty,
    Node(Rc<Set>, u32, Rc<Set>),
}
fn with(set: &Rc<Set>, key: u32) -> Rc<Set> {
    match &**set {
        Set::Empty => Rc::new(Set::Node(Rc::clone(set), key, Rc::clone(set))),
        Set::Node(low, own, high) if key < *own => {
            Rc::new(Set::Node(with(low, key), *own, Rc::clone(high)))
        }
        Set::Node(low, own, high) => Rc::new(Set::Node(Rc::clone(low), *own, with(high, key))),
    }
}
fn main() {
    let mut old = Rc::new(Set::Empty);
    for key in [4, 2, 6] {
        old = with(&old, key);
    }
    let new = with(&old, 7);
    println!("{}", Rc::ptr_eq(&old, &new));
}
