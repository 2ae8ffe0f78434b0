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
fn add_larger(root: &Link, sum: &mut i32) {
    if let Some(node) = root {
        let mut inside = node.borrow_mut();
        add_larger(&inside.right, sum);
        *sum += inside.val;
        inside.val = *sum;
        add_larger(&inside.left, sum);
    }
}
fn main() {
    let tree = join(join(None, 1, join(None, 2, None)), 4, join(join(None, 5, None), 6, None));
    let mut sum = 0;
    add_larger(&tree, &mut sum);
    println!("{sum}");
}
