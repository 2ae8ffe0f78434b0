#[derive(Debug)]
struct Node {
    value: i32,
    next: Option<Box<Node>>,
}

/// Cuts `list` off before its first value that is over `limit`.
fn keep(list: &mut Option<Box<Node>>, limit: i32) {
    match list {
        None => {}
        Some(node) => {
            if node.value > limit {
                *list = None;
            } else {
                keep(&mut node.next, limit);
            }
        }
    }
}

fn link(value: i32, next: Option<Box<Node>>) -> Option<Box<Node>> {
    Some(Box::new(Node { value, next }))
}

fn main() {
    let mut list = link(4, link(1, link(7, link(2, None))));
    keep(&mut list, 5);
    println!("{list:?}");
}
