// expect: fail at 19, 30: if let handles one job only, so next gives up early
enum Task {
    Tower(u32, u8, u8, u8),
    One(u8, u8),
}

pub struct Moves {
    todo: Vec<Task>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { todo: vec![Task::Tower(n, fr, to, h)] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        if let Some(task) = self.todo.pop() {
            match task {
                Task::One(a, b) => return Some((a, b)),
                Task::Tower(0, _, _, _) => {}
                Task::Tower(n, a, b, c) => {
                    self.todo.push(Task::Tower(n - 1, c, b, a));
                    self.todo.push(Task::One(a, b));
                    self.todo.push(Task::Tower(n - 1, a, c, b));
                }
            }
        }
        None
    }
}
