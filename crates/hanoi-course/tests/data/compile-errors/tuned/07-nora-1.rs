// a-result-is-made-with-ok-or-err: The function returns a `Result`, so the ring must be wrapped as `Ok(r)`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(r) => r,
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        self.rings.push(ring);
        if let Some(t) = top {
            if t.size < ring.size() {
                Err(BrokenRule::LargerOnSmaller { ring, top: t.size() })
            }
        }
        Ok(())
    }
}
