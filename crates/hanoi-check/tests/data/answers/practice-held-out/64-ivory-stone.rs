// expect: fail at 15, 16: an else keeps it from the right side when there is a left side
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
    let current = tree.as_mut().unwrap();
    if current.left.is_some() {
        drop_leaves(&mut current.left);
    } else if current.right.is_some() {
        drop_leaves(&mut current.right);
    } else {
        *tree = None;
    }
}
