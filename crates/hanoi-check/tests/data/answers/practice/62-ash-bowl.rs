// expect: fail at 15: both calls go to the left side
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    if tree.is_none() {
        return 0;
    }
    let node = tree.as_ref().unwrap();
    let left_height = tree_height(&node.left);
    let right_height = tree_height(&node.left);
    if left_height > right_height {
        return left_height + 1;
    }
    return right_height + 1;
}
