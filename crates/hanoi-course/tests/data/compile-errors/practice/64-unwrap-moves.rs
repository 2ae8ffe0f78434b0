// match-opens-a-link: `unwrap()` tries to take the node out of a tree that is only borrowed.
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
    let mut node = tree.unwrap();
    if node.left.is_none() && node.right.is_none() {
        *tree = None;
        return;
    }
    drop_leaves(&mut node.left);
    drop_leaves(&mut node.right);
}
