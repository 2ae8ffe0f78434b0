// expect: fail at 19, 20, 24: never looks at the last node, and keeps the matches instead of the others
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
        if self.head.is_none() {
            return;
        }
        if self.head.as_ref().unwrap().rest.head.is_none() {
            return;
        }
        let mut first = self.head.take().unwrap();
        first.rest.remove_all(target);
        if first.value != target {
            *self = first.rest;
        } else {
            self.head = Some(first);
        }
    }
}
