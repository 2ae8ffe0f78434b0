// expect: fail at 21, 23: after keeping a node it calls itself on the same list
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
        match self.head.take() {
            Some(node) => {
                if node.value == target {
                    self.head = node.rest.head;
                } else {
                    self.head = Some(node);
                }
                self.remove_all(target);
            }
            None => return,
        }
    }
}
