struct Node {
    value: i32,
    next: Option<Box<Node>>,
}

/// Prints each value of `list`.
fn show(list: &Option<Box<Node>>) {
    match list {
        None => {}
        Some(node) => {
            show(&node.next);
            println!("{}", node.value);
        }
    }
}

fn main() {
    let list = Some(Box::new(Node { value: 2, next: None }));
    let list = Some(Box::new(Node { value: 7, next: list }));
    let list = Some(Box::new(Node { value: 4, next: list }));
    show(&list);
}
