// expect: fail at 19, 20, 21: the call works on a clone of the rest, which is lost when the node stays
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
        let Some(node) = &self.head else {
            return;
        };
        let mut rest = node.rest.clone();
        rest.remove_all(target);
        if node.value == target {
            *self = rest;
        }
    }
}
