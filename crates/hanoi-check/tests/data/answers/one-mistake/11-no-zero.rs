// expect: fail at 7, 15, 18: no disks is not handled
pub struct Moves {
    stack: Vec<(u32, u8, u8, u8)>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { stack: vec![(n, fr, to, h)] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while let Some((n, fr, to, h)) = self.stack.pop() {
            if n == 1 {
                return Some((fr, to));
            }
            self.stack.push((n - 1, h, to, fr));
            self.stack.push((1, fr, to, h));
            self.stack.push((n - 1, fr, h, to));
        }
        None
    }
}
