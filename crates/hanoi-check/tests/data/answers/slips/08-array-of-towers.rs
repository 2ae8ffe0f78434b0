// expect: pass
use hanoi_towers::{RuleError, Tower};

struct Board<'a>([&'a mut Tower; 3]);

impl Board<'_> {
    fn carry(&mut self, count: u32, from: usize, onto: usize) -> Result<(), RuleError> {
        if count == 0 {
            return Ok(());
        }
        let other = 3 - from - onto;
        self.carry(count - 1, from, other)?;
        self.0[from].take_ring().and_then(|ring| self.0[onto].place_ring(ring))?;
        self.carry(count - 1, other, onto)
    }
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    Board([src, spr, dst]).carry(n, 0, 2)
}
