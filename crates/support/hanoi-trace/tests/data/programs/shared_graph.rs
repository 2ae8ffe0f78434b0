use std::cell::{Cell, RefCell};
use std::rc::Rc;
struct Town {
    name: char,
    visits: Cell<u32>,
    roads: RefCell<Vec<Rc<Town>>>,
}
fn town(name: char) -> Rc<Town> {
    Rc::new(Town { name, visits: Cell::new(0), roads: RefCell::default() })
}
fn visit(town: &Rc<Town>) {
    town.visits.set(town.visits.get() + 1);
    if town.visits.get() == 1 {
        print!("{} ", town.name);
        for next in town.roads.borrow().iter() {
            visit(next);
        }
    }
}
fn main() {
    let (a, b) = (town('a'), town('b'));
    let mut roads = a.roads.borrow_mut();
    roads.push(b.clone());
    drop(roads);
    b.roads.borrow_mut().push(a.clone());
    visit(&a);
    println!("{}", a.visits.get());
}
