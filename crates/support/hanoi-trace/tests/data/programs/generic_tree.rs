struct Tree<K> {
    root: Option<Box<Node<K>>>,
}
struct Node<K> {
    key: K,
    smaller: Tree<K>,
    larger: Tree<K>,
}
impl<K: Ord> Tree<K> {
    fn new() -> Self {
        Tree { root: None }
    }
    fn put(&mut self, key: K) {
        match &mut self.root {
            Some(node) if key < node.key => node.smaller.put(key),
            Some(node) => node.larger.put(key),
            None => {
                self.root =
                    Some(Box::new(Node { key, smaller: Tree::default(), larger: Tree::default() }))
            }
        }
    }
}
impl<K: Ord> Default for Tree<K> {
    fn default() -> Self {
        Self::new()
    }
}
fn main() {
    let mut words = Tree::default();
    for word in ["peg", "disk", "tower", "ring"] {
        words.put(word);
    }
    println!("{}", words.root.is_some());
}
