use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
#[derive(Clone)]
struct Board(Rc<RefCell<Vec<u8>>>);
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .borrow()
            .iter()
            .try_for_each(|width| writeln!(f, "|{:>1$}|", width, usize::from(*width)))
    }
}
fn fill(board: Board, n: u8) {
    if n > 0 {
        board.0.borrow_mut().push(n);
        fill(board.clone(), n - 1);
    }
}
fn main() {
    let board = Board(Rc::default());
    fill(board.clone(), 3);
    print!("{board:?}");
}
