// expect: fail at 7, 15, 18: a tower of no disks is not handled
pub struct Moves {
    stack: Vec<(u32, u8, u8, u8)>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { stack: vec![(n, fr, to, h)] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while let Some((disks, start, end, spare)) = self.stack.pop() {
            if disks == 1 {
                return Some((start, end));
            }
            self.stack.push((disks - 1, spare, end, start));
            self.stack.push((1, start, end, spare));
            self.stack.push((disks - 1, start, spare, end));
        }
        None
    }
}
