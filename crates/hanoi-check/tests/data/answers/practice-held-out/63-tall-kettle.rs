// expect: pass
#[derive(Debug)]
pub struct Node {
    pub key: i32,
    pub left: Option<Box<Node>>,
    pub right: Option<Box<Node>>,
}

pub fn insert_key(tree: &mut Option<Box<Node>>, key: i32) {
    let here = tree.get_or_insert_with(|| {
        Box::new(Node {
            key,
            left: None,
            right: None,
        })
    });
    let side = match key.cmp(&here.key) {
        std::cmp::Ordering::Less => &mut here.left,
        std::cmp::Ordering::Greater => &mut here.right,
        std::cmp::Ordering::Equal => return,
    };
    insert_key(side, key)
}
