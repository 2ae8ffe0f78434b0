// expect: fail at 26, 28: reordering named fields does not swap the pegs
struct Job {
    n: u32,
    fr: u8,
    to: u8,
    h: u8,
}

pub struct Moves {
    list: Vec<Job>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { list: vec![Job { n, fr, to, h }] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while let Some(Job { n, fr, to, h }) = self.list.pop() {
            match n {
                0 => continue,
                1 => return Some((fr, to)),
                _ => {
                    self.list.push(Job { n: n - 1, h, to, fr });
                    self.list.push(Job { n: 1, fr, to, h });
                    self.list.push(Job { n: n - 1, fr, h, to });
                }
            }
        }
        None
    }
}
