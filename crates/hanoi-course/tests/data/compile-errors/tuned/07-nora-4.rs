// two-uses-of-one-value-overlap: `top` still borrows the list when you push; check the top ring first, and push only afterwards.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(r) => Ok(r),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        self.rings.push(ring);
        if let Some(t) = top {
            if t.size() < ring.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top: t.size() });
            }
        }
        Ok(())
    }
}
