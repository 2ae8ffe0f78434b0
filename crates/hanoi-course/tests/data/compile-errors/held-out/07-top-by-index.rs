// a-value-cant-be-copied-out-of-its-place: `let top = self.rings[...]` would move the ring out of the Vec, so borrow it with `&` or read only its size.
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
        if !self.rings.is_empty() {
            let top = self.rings[self.rings.len() - 1];
            if top.size() < ring.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top: top.size() });
            }
        }
        self.rings.push(ring);
        return Ok(());
    }
}
