// expect: fail at 24: an empty tower ends the whole iterator
enum Step {
    Hanoi(u32, u8, u8, u8),
    Disk(u8, u8),
}

pub struct Moves {
    steps: Vec<Step>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    let mut steps = Vec::new();
    steps.push(Step::Hanoi(n, fr, to, h));
    Moves { steps }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        loop {
            match self.steps.pop()? {
                Step::Disk(x, y) => return Some((x, y)),
                Step::Hanoi(0, ..) => return None,
                Step::Hanoi(k, x, y, z) => {
                    self.steps.push(Step::Hanoi(k - 1, z, y, x));
                    self.steps.push(Step::Disk(x, y));
                    self.steps.push(Step::Hanoi(k - 1, x, z, y));
                }
            }
        }
    }
}
