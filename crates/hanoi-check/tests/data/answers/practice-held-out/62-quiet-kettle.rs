// expect: fail at 17, 19: one shared counter goes up at every node, so it counts the nodes
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    let mut depth = 0;
    descend(tree, &mut depth);
    depth
}

fn descend(t: &Option<Box<Node>>, depth: &mut usize) {
    if let Some(n) = t {
        *depth += 1;
        for child in [&n.left, &n.right] {
            descend(child, depth);
        }
    }
}
