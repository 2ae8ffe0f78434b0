// expect: fail at 15, 16: unwraps the head of the empty list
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
        let mut node = self.head.take().unwrap();
        node.rest.remove_all(target);
        self.head = if node.value == target {
            node.rest.head
        } else {
            Some(node)
        };
    }
}
