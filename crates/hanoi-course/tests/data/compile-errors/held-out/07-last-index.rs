// there-is-no-index-below-0: There are no negative indexes, and `self.rings.last()` looks at the top ring.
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
        if self.rings.len() > 0 && self.rings[-1].size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top: self.rings[-1].size() });
        }
        self.rings.push(ring);
        Ok(())
    }
}
