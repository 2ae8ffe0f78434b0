type Link = Option<Box<Node>>;
struct Node {
    key: i32,
    height: i32,
    left: Link,
    right: Link,
}
fn height(link: &Link) -> i32 {
    link.as_ref().map_or(0, |node| node.height)
}
fn renew(node: &mut Node) {
    node.height = 1 + height(&node.left).max(height(&node.right));
}
fn rotate_left(mut node: Box<Node>) -> Box<Node> {
    let mut top = node.right.take().unwrap();
    node.right = top.left.take();
    renew(&mut node);
    top.left = Some(node);
    renew(&mut top);
    top
}
fn insert(link: Link, key: i32) -> Box<Node> {
    let Some(mut node) = link else {
        return Box::new(Node { key, height: 1, left: None, right: None });
    };
    if key < node.key {
        node.left = Some(insert(node.left.take(), key));
    } else {
        node.right = Some(insert(node.right.take(), key));
    }
    renew(&mut node);
    if height(&node.right) > height(&node.left) + 1 { rotate_left(node) } else { node }
}
fn main() {
    let mut root = None;
    for key in 1..=5 {
        root = Some(insert(root, key));
    }
    println!("{}", height(&root));
}
