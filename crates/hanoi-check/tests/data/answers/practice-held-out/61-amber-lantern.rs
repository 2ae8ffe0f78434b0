// expect: fail at 17, 18, 19: takes the rest out into a local variable and never puts it back
#[derive(Debug)]
pub struct Node {
    pub value: i32,
    pub next: Option<Box<Node>>,
}

pub fn append(list: &mut Option<Box<Node>>, value: i32) {
    match list {
        None => {
            *list = Some(Box::new(Node {
                value: value,
                next: None,
            }));
        }
        Some(n) => {
            let mut temp = n.next.take();
            append(&mut temp, value);
        }
    }
}
