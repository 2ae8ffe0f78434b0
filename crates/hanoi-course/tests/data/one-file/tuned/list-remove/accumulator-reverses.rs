// expect: fail at 17, 23, 29, 30: kept nodes are pushed on the front, which reverses them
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
        let old = self.head.take();
        *self = keep(old, target, List { head: None });
    }
}

fn keep(link: Option<Box<Node>>, target: i32, kept: List) -> List {
    match link {
        None => kept,
        Some(mut node) => {
            let next = node.rest.head.take();
            if node.value == target {
                keep(next, target, kept)
            } else {
                node.rest = kept;
                keep(next, target, List { head: Some(node) })
            }
        }
    }
}
