//! Solution 11: the call stack, kept by hand.

/// Something that the recursion would still have to do.
enum Job {
    Solve { n: u32, fr: u8, to: u8, h: u8 },
    Move { fr: u8, to: u8 },
}

/// The moves that are still to come.
pub struct Moves {
    /// The next job is on top. There are never more than two for each disk, and one more.
    jobs: Vec<Job>,
}

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, each as `(from, to)`.
///
/// `n` is from 0 to 64, and peg `h` helps.
pub fn moves(n: u32, fr: u8, to: u8, h: u8) -> Moves {
    Moves { jobs: vec![Job::Solve { n, fr, to, h }] }
}

impl Iterator for Moves {
    type Item = (u8, u8);

    fn next(&mut self) -> Option<(u8, u8)> {
        while let Some(job) = self.jobs.pop() {
            match job {
                Job::Move { fr, to } => return Some((fr, to)),
                Job::Solve { n: 0, .. } => {}
                Job::Solve { n, fr, to, h } => {
                    // Last step first, because a stack hands back the newest job.
                    self.jobs.push(Job::Solve { n: n - 1, fr: h, to, h: fr });
                    self.jobs.push(Job::Move { fr, to });
                    self.jobs.push(Job::Solve { n: n - 1, fr, to: h, h: to });
                }
            }
        }
        None
    }
}
