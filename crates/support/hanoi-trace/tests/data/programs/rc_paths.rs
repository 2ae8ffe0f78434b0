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
fn paths(root: Link, left_over: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    let Some(node) = root else { return };
    let node = node.borrow();
    path.push(node.val);
    if node.val == left_over {
        found.push(path.clone());
    }
    paths(node.left.clone(), left_over - node.val, path, found);
    paths(node.right.clone(), left_over - node.val, path, found);
    path.pop();
}
fn main() {
    let tree = join(join(join(None, 3, None), 2, None), 1, join(None, 5, None));
    let mut found = Vec::new();
    paths(tree.clone(), 6, &mut Vec::new(), &mut found);
    println!("{found:?}");
}
