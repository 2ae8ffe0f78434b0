// expect: fail at 16, 18, 20, 21: the node that moves up after a removal is not checked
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
        if self.starts_with(target) {
            let first = self.head.take().unwrap();
            *self = first.rest;
        }
        if let Some(node) = &mut self.head {
            node.rest.remove_all(target);
        }
    }

    fn starts_with(&self, value: i32) -> bool {
        match &self.head {
            Some(node) => node.value == value,
            None => false,
        }
    }
}
