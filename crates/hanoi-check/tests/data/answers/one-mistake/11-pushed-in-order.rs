// expect: fail at 24, 26: the jobs are pushed first step first
enum Job {
    Solve { n: u32, fr: u8, to: u8, h: u8 },
    Move { fr: u8, to: u8 },
}

pub struct Moves {
    jobs: Vec<Job>,
}

pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { jobs: vec![Job::Solve { n, fr, to, h }] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while let Some(job) = self.jobs.pop() {
            match job {
                Job::Move { fr, to } => return Some((fr, to)),
                Job::Solve { n, fr, to, h } => {
                    if n > 0 {
                        self.jobs.push(Job::Solve { n: n - 1, fr, to: h, h: to });
                        self.jobs.push(Job::Move { fr, to });
                        self.jobs.push(Job::Solve { n: n - 1, fr: h, to, h: fr });
                    }
                }
            }
        }
        None
    }
}
