enum Tree {
    Leaf,
    Node(Box<Tree>, i32, Box<Tree>),
}
fn full(low: i32, high: i32) -> Tree {
    if low > high {
        return Tree::Leaf;
    }
    let middle = (low + high) / 2;
    Tree::Node(Box::new(full(low, middle - 1)), middle, Box::new(full(middle + 1, high)))
}
fn in_order(tree: &Tree, keys: &mut Vec<i32>) {
    if let Tree::Node(left, key, right) = tree {
        in_order(left, keys);
        keys.push(*key);
        in_order(right, keys);
    }
}
fn main() {
    let tree = full(1, 10);
    let mut keys = Vec::new();
    in_order(&tree, &mut keys);
    println!("{keys:?}");
}
