// expect: fail at 20, 31: next does one job and does not go on until a move
enum Step {
    Big { n: u32, fr: u8, to: u8, h: u8 },
    Small(u8, u8),
}

pub struct Moves {
    steps: Vec<Step>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let first = Step::Big { n, fr, to, h };
    Moves { steps: vec![first] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        if let Some(step) = self.steps.pop() {
            match step {
                Step::Small(x, y) => return Some((x, y)),
                Step::Big { n: 0, .. } => {}
                Step::Big { n, fr, to, h } => {
                    self.steps.push(Step::Big { n: n - 1, fr: h, to: to, h: fr });
                    self.steps.push(Step::Small(fr, to));
                    self.steps.push(Step::Big { n: n - 1, fr: fr, to: h, h: to });
                }
            }
        }
        None
    }
}
