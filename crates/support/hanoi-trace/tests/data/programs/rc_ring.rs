use std::cell::RefCell;
use std::rc::Rc;
struct Seat {
    number: u32,
    next: Option<Rc<RefCell<Seat>>>,
}
fn after(seat: &Rc<RefCell<Seat>>) -> Rc<RefCell<Seat>> {
    seat.borrow().next.clone().unwrap()
}
fn last_left(seat: Rc<RefCell<Seat>>) -> u32 {
    let out = after(&seat);
    if Rc::ptr_eq(&out, &seat) {
        return seat.borrow().number;
    }
    seat.borrow_mut().next = Some(after(&out));
    drop(out);
    last_left(after(&seat))
}
fn main() {
    let last = Rc::new(RefCell::new(Seat { number: 5, next: None }));
    let mut first = Rc::clone(&last);
    for number in (1..5).rev() {
        first = Rc::new(RefCell::new(Seat { number, next: Some(first) }));
    }
    last.borrow_mut().next = Some(Rc::clone(&first));
    drop(last);
    println!("{}", last_left(first));
}
