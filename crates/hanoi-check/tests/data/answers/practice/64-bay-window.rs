// expect: fail at 18, 20, 21: the else skips the right side when there is a left one
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn drop_leaves(tree: &mut Option<Box<Node>>) {
    if tree.is_none() {
        return;
    }
    let node = tree.as_mut().unwrap();
    if node.left.is_none() && node.right.is_none() {
        *tree = None;
        return;
    }
    if node.left.is_some() {
        drop_leaves(&mut node.left);
    } else if node.right.is_some() {
        drop_leaves(&mut node.right);
    }
}
