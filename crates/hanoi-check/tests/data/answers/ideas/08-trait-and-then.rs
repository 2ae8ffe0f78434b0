// expect: pass
//! Exercise 08: lecture 2's function. The task is in `README.md`.

use hanoi_towers::{RuleError, Tower};

/// Moves the top `n` rings from `src` to `dst`, using `spr` as the spare tower.
///
/// `n` is at least 1. The destination comes **last** here.
pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    src.send(n, spr, dst)
}

trait Mover {
    fn send_one(&mut self, goal: &mut Self) -> Result<(), RuleError>;

    fn send(&mut self, n: u32, via: &mut Self, goal: &mut Self) -> Result<(), RuleError> {
        if n == 1 {
            return self.send_one(goal);
        }
        self.send(n - 1, goal, via)
            .and_then(|()| self.send_one(goal))
            .and_then(|()| via.send(n - 1, self, goal))
    }
}

impl Mover for Tower {
    fn send_one(&mut self, goal: &mut Tower) -> Result<(), RuleError> {
        self.take_ring().and_then(|ring| goal.place_ring(ring))
    }
}
