// expect: fail at 33, 35: the helper descends left for a larger key, and reports a duplicate as added
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

/// Adds `key` as a leaf unless it is present, and tells whether it was added.
pub fn insert(tree: &mut Option<Box<Node>>, key: i32) -> bool {
    match tree {
        Some(root) => root.add(key),
        None => {
            *tree = Node::leaf(key);
            true
        }
    }
}

impl Node {
    fn leaf(key: i32) -> Option<Box<Node>> {
        Some(Box::new(Node {
            key,
            left: None,
            right: None,
        }))
    }

    fn add(&mut self, key: i32) -> bool {
        if key < self.key {
            insert(&mut self.left, key)
        } else if key > self.key {
            insert(&mut self.left, key)
        } else {
            true
        }
    }
}
