struct Node<T> {
    key: T,
    left: Option<Box<Node<T>>>,
    right: Option<Box<Node<T>>>,
}
impl<T: Ord + Copy> Node<T> {
    fn new(key: T) -> Self {
        Node { key, left: None, right: None }
    }
    fn insert(&mut self, key: T) {
        let side = if key < self.key { &mut self.left } else { &mut self.right };
        match side {
            Some(node) => node.insert(key),
            None => *side = Some(Box::new(Node::new(key))),
        }
    }
    fn in_order(&self, keys: &mut Vec<T>) {
        if let Some(left) = &self.left {
            left.in_order(keys);
        }
        keys.push(self.key);
        if let Some(right) = &self.right {
            right.in_order(keys);
        }
    }
}
fn main() {
    let mut root = Node::new(5);
    for key in [2, 8, 3] {
        root.insert(key);
    }
    let mut keys = Vec::new();
    root.in_order(&mut keys);
    println!("{keys:?}");
}
