struct Stack<T> {
    top: Option<Box<Cell<T>>>,
}
struct Cell<T> {
    item: T,
    below: Option<Box<Cell<T>>>,
}
impl<T> Stack<T> {
    fn push(&mut self, item: T) {
        self.top = Some(Box::new(Cell { item, below: self.top.take() }));
    }
    fn pop(&mut self) -> Option<T> {
        let cell = self.top.take()?;
        self.top = cell.below;
        Some(cell.item)
    }
    fn put_under(&mut self, item: T) {
        match self.pop() {
            None => self.push(item),
            Some(top) => {
                self.put_under(item);
                self.push(top);
            }
        }
    }
}
impl<T> Drop for Stack<T> {
    fn drop(&mut self) {
        while self.pop().is_some() {}
    }
}
fn main() {
    let mut stack = Stack { top: None };
    for item in 1..=3 {
        stack.put_under(item);
    }
    println!("{:?}", stack.pop());
}
