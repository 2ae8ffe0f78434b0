// expect: fail at 14, 15, 17: the comparison is the wrong way round, so smaller keys go right
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    if let Some(node) = tree {
        if node.key == key {
            return;
        }
        if node.key < key {
            insert_key(&mut node.left, key);
        } else {
            insert_key(&mut node.right, key);
        }
        return;
    }
    let node = Node {
        key: key,
        left: None,
        right: None,
    };
    *tree = Some(Box::new(node));
}
