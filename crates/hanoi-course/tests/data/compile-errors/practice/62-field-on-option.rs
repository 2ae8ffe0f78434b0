// match-opens-a-link: Checking `is_none()` does not open the Option, so `tree` still has no field `left`.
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
    let l = tree_height(&tree.left);
    let r = tree_height(&tree.right);
    return 1 + l.max(r);
}
