// expect: fail at 12, 13, 14: goes down both sides, so the key lands in every empty place
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    match tree {
        Some(root) if root.key == key => {}
        Some(root) => {
            insert_key(&mut root.left, key);
            insert_key(&mut root.right, key);
        }
        None => {
            let leaf = Box::new(Node {
                key,
                left: None,
                right: None,
            });
            *tree = Some(leaf);
        }
    }
}
