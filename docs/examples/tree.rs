struct Node {
    key: i32,
    left: Option<Box<Node>>,
    right: Option<Box<Node>>,
}

/// Prints each key of `tree`.
fn show(tree: &Option<Box<Node>>) {
    match tree {
        None => {}
        Some(node) => {
            show(&node.left);
            println!("{}", node.key);
            show(&node.right);
        }
    }
}

fn fork(key: i32, left: Option<Box<Node>>, right: Option<Box<Node>>) -> Option<Box<Node>> {
    Some(Box::new(Node { key, left, right }))
}

fn main() {
    let tree = fork(4, fork(2, None, None), fork(8, fork(6, None, None), None));
    show(&tree);
}
