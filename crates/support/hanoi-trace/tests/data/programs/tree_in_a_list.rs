struct Node {
    key: i32,
    left: Option<usize>,
    right: Option<usize>,
}
struct Arena {
    nodes: Vec<Node>,
}
impl Arena {
    fn insert(&mut self, at: Option<usize>, key: i32) -> usize {
        let Some(at) = at else {
            self.nodes.push(Node { key, left: None, right: None });
            return self.nodes.len() - 1;
        };
        if key < self.nodes[at].key {
            self.nodes[at].left = Some(self.insert(self.nodes[at].left, key));
        } else {
            self.nodes[at].right = Some(self.insert(self.nodes[at].right, key));
        }
        at
    }
}
fn main() {
    let mut arena = Arena { nodes: Vec::new() };
    let mut root = None;
    for key in [3, 1, 4, 2] {
        root = Some(arena.insert(root, key));
    }
    println!("{}", arena.nodes.len());
}
