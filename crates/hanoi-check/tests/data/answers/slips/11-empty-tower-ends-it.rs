// expect: fail at 25: a job of no disks ends the whole iterator
enum Task {
    Tower(u32, u8, u8, u8),
    Single(u8, u8),
}

pub struct Moves {
    todo: Vec<Task>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut todo = Vec::new();
    todo.push(Task::Tower(n, fr, to, h));
    Moves { todo }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        loop {
            match self.todo.pop() {
                None => return None,
                Some(Task::Single(a, b)) => return Some((a, b)),
                Some(Task::Tower(0, _, _, _)) => return None,
                Some(Task::Tower(k, a, b, c)) => {
                    self.todo.push(Task::Tower(k - 1, c, b, a));
                    self.todo.push(Task::Single(a, b));
                    self.todo.push(Task::Tower(k - 1, a, c, b));
                }
            }
        }
    }
}
