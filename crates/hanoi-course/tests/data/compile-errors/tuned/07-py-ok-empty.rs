// success-is-returned-as-ok: `Ok` always holds a value, and "nothing" is `()`, so write `Ok(())`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(ring) => Ok(ring),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if let Some(t) = self.rings.last() {
            let top = t.size();
            if top < ring.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top });
            }
        }
        self.rings.push(ring);
        Ok()
    }
}
