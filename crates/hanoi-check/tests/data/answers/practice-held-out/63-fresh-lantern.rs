// expect: fail at 11, 12, 13, 14: smaller keys go right and larger keys go left
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    if let Some(cur) = tree {
        if cur.key < key {
            insert_key(&mut cur.left, key);
        } else if cur.key > key {
            insert_key(&mut cur.right, key);
        }
        return;
    }
    let fresh = Node {
        key: key,
        left: None,
        right: None,
    };
    *tree = Some(Box::new(fresh));
}
