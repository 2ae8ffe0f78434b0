// expect: fail at 18, 19: makes no call after removing a node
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
        match &mut self.head {
            None => {}
            Some(node) if node.value == target => {
                self.head = node.rest.head.take();
            }
            Some(node) => node.rest.remove_all(target),
        }
    }
}
