// a-value-cant-be-copied-out-of-its-place: Indexing here would move the ring out of the `Vec`, so borrow it with `&` or look at it with `last()`.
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
        if self.rings.len() > 0 {
            let t = self.rings[self.rings.len() - 1];
            if t.size() < ring.size() {
                return Err(BrokenRule::LargerOnSmaller { ring, top: t.size() });
            }
        }
        self.rings.push(ring);
        Ok(())
    }
}
