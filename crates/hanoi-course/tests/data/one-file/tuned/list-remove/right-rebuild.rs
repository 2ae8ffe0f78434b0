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
        *self = without(self, target);
    }
}

fn without(list: &List, target: i32) -> List {
    match &list.head {
        None => List { head: None },
        Some(node) if node.value == target => without(&node.rest, target),
        Some(node) => {
            let value = node.value;
            let rest = without(&node.rest, target);
            List {
                head: Some(Box::new(Node { value, rest })),
            }
        }
    }
}
