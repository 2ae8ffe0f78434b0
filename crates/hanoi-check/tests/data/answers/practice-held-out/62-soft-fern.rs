// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn tree_height(tree: &Option<Box<Node>>) -> usize {
    let mut deepest = 0;
    visit(tree, 1, &mut deepest);
    deepest
}

fn visit(link: &Option<Box<Node>>, level: usize, deepest: &mut usize) {
    let Some(node) = link else { return };
    *deepest = level.max(*deepest);
    for side in [&node.left, &node.right] {
        visit(side, level + 1, deepest);
    }
}
