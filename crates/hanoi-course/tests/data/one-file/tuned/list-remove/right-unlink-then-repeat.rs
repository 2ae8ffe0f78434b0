// expect: pass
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
        let Some(node) = &mut self.head else {
            return;
        };
        if node.value == target {
            self.head = node.rest.head.take();
            self.remove_all(target);
        } else {
            node.rest.remove_all(target);
        }
    }
}
