// expect: fail at 22: the first smaller tower is not smaller
pub struct Moves {
    pending: Vec<(u32, u8, u8, u8)>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let pending = if n == 0 { vec![] } else { vec![(n, fr, to, h)] };
    Moves { pending }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while !self.pending.is_empty() {
            let (disks, from, goal, via) = self.pending.pop().unwrap();
            if disks == 1 {
                return Some((from, goal));
            }
            self.pending.push((disks - 1, via, goal, from));
            self.pending.push((1, from, goal, via));
            self.pending.push((disks, from, via, goal));
        }
        None
    }
}
