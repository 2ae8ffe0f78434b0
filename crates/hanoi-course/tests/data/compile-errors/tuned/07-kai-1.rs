// a-result-is-made-with-ok-or-err: The function returns a `Result`, so the error must be wrapped: `Err(BrokenRule::EmptyTower)`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.len() == 0 {
            return BrokenRule::EmptyTower;
        }
        self.rings.pop()
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        if top.size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top });
        }
        self.rings.push(ring);
        Ok(())
    }
}
