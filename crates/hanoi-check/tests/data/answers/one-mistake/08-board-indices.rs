// expect: pass
use hanoi_towers::{RuleError, Tower};

struct Board<'a> {
    towers: [&'a mut Tower; 3],
}

impl Board<'_> {
    fn solve(&mut self, n: u32, a: usize, b: usize) -> Result<(), RuleError> {
        if n == 1 {
            let ring = self.towers[a].take_ring()?;
            return self.towers[b].place_ring(ring);
        }
        let other = 3 - a - b;
        self.solve(n - 1, a, other)?;
        self.solve(1, a, b)?;
        self.solve(n - 1, other, b)
    }
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    Board { towers: [src, spr, dst] }.solve(n, 0, 2)
}
