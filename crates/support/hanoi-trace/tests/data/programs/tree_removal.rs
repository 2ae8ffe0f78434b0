struct Node {
    key: u32,
    left: Option<Box<Node>>,
    right: Option<Box<Node>>,
}
fn build(keys: &[u32]) -> Option<Box<Node>> {
    if keys.is_empty() {
        return None;
    }
    let middle = keys.len() / 2;
    Some(Box::new(Node {
        key: keys[middle],
        left: build(&keys[..middle]),
        right: build(&keys[middle + 1..]),
    }))
}
fn take_least(link: &mut Option<Box<Node>>) -> u32 {
    if link.as_ref().unwrap().left.is_some() {
        return take_least(&mut link.as_mut().unwrap().left);
    }
    let node = link.take().unwrap();
    *link = node.right;
    node.key
}
fn remove(link: &mut Option<Box<Node>>, key: u32) {
    let Some(node) = link else { return };
    if key < node.key {
        remove(&mut node.left, key);
    } else if key > node.key {
        remove(&mut node.right, key);
    } else if node.right.is_some() {
        node.key = take_least(&mut node.right);
    } else {
        *link = node.left.take();
    }
}
fn main() {
    let mut root = build(&[1, 2, 3, 4, 5, 6, 7]);
    remove(&mut root, 4);
    remove(&mut root, 1);
    println!("{}", root.unwrap().key);
}
