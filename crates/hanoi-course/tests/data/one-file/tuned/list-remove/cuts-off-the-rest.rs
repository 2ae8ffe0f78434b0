// expect: fail at 20: removing a node drops all nodes behind it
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
        if let Some(first) = self.head.as_mut() {
            if first.value != target {
                first.rest.remove_all(target);
            } else {
                self.head = None;
            }
        }
    }
}
