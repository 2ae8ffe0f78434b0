// expect: fail at 15, 16, 17: only nodes behind the first are compared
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
        if let Some(node) = &mut self.head {
            node.remove_after(target);
        }
    }
}

impl Node {
    fn remove_after(&mut self, target: i32) {
        if let Some(mut next) = self.rest.head.take() {
            next.remove_after(target);
            if next.value == target {
                self.rest = next.rest;
            } else {
                self.rest.head = Some(next);
            }
        }
    }
}
