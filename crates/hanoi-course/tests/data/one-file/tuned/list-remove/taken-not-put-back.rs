// expect: fail at 16, 18, 19: a node that should stay is not put back
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub head: Option<Box<Node>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: i32,
    pub rest: List,
}

impl List {
    /// Removes every node whose value is `target`.
    pub fn remove_all(&mut self, target: i32) {
        if let Some(mut node) = self.head.take() {
            node.rest.remove_all(target);
            if node.value == target {
                self.head = node.rest.head;
            }
        }
    }
}
