struct Node {
    weight: u32,
    children: Vec<Node>,
}
fn prune(node: &mut Node, least: u32) {
    for child in node.children.iter_mut() {
        prune(child, least);
        child.weight += 1;
    }
    node.children.retain(|child| child.weight >= least);
}
fn leaf(weight: u32) -> Node {
    Node { weight, children: Vec::new() }
}
fn main() {
    let inner = Node { weight: 6, children: vec![leaf(1), leaf(8), leaf(2)] };
    let mut root = Node { weight: 9, children: vec![leaf(7), inner] };
    prune(&mut root, 5);
    println!("{}", root.children.len());
}
