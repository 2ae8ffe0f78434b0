// expect: fail at 23: field shorthand leaves the first tower's pegs unswapped
enum Work {
    Solve { n: u32, fr: u8, to: u8, h: u8 },
    Play { fr: u8, to: u8 },
}

pub struct Moves {
    work: Vec<Work>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { work: vec![Work::Solve { n, fr, to, h }] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        match self.work.pop()? {
            Work::Play { fr, to } => Some((fr, to)),
            Work::Solve { n, fr, to, h } => {
                if n != 0 {
                    let first = Work::Solve { n: n - 1, fr, h, to };
                    let last = Work::Solve { n: n - 1, fr: h, to, h: fr };
                    self.work.push(last);
                    self.work.push(Work::Play { fr, to });
                    self.work.push(first);
                }
                self.next()
            }
        }
    }
}
