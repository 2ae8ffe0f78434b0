use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
struct Folder {
    size: Cell<u32>,
    parent: RefCell<Weak<Folder>>,
    children: RefCell<Vec<Rc<Folder>>>,
}
fn folder(parent: Option<&Rc<Folder>>) -> Rc<Folder> {
    let new = Rc::new(Folder {
        size: Cell::new(0),
        parent: RefCell::default(),
        children: RefCell::default(),
    });
    if let Some(parent) = parent {
        *new.parent.borrow_mut() = Rc::downgrade(parent);
        parent.children.borrow_mut().push(Rc::clone(&new));
    }
    new
}
fn grow(folder: &Folder, bytes: u32) {
    folder.size.set(folder.size.get() + bytes);
    if let Some(parent) = folder.parent.borrow().upgrade() {
        grow(&parent, bytes);
    }
}
fn main() {
    let root = folder(None);
    let docs = folder(Some(&root));
    let notes = folder(Some(&docs));
    grow(&notes, 7);
    grow(&folder(Some(&root)), 2);
    println!("{}", root.size.get());
}
