use std::cell::RefCell;
use std::rc::Rc;
type Link = Option<Rc<RefCell<TreeNode>>>;
#[derive(Debug)]
struct TreeNode {
    val: i32,
    left: Link,
    right: Link,
}
fn join(left: Link, val: i32, right: Link) -> Link {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
fn invert(root: Link) -> Link {
    if let Some(node) = &root {
        let left = invert(node.borrow_mut().left.take());
        let right = invert(node.borrow_mut().right.take());
        node.borrow_mut().left = right;
        node.borrow_mut().right = left;
    }
    root
}
fn main() {
    let tree = join(join(join(None, 1, None), 2, None), 4, join(None, 7, None));
    println!("{:?}", invert(tree).unwrap().borrow().left);
}
