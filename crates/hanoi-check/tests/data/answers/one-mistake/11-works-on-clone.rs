// expect: fail at 14: next changes a copy of the stack
pub struct Moves {
    jobs: Vec<(u32, u8, u8, u8)>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { jobs: vec![(n, fr, to, h)] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        let mut jobs = self.jobs.clone();
        while let Some((size, a, b, c)) = jobs.pop() {
            if size == 1 {
                return Some((a, b));
            } else if size > 1 {
                jobs.push((size - 1, c, b, a));
                jobs.push((1, a, b, c));
                jobs.push((size - 1, a, c, b));
            }
        }
        None
    }
}
