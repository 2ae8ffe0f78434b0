// an-error-has-a-type-too: The error given to `ok_or` must be a `BrokenRule`, not text: use `BrokenRule::EmptyTower`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let ring = self.rings.pop().ok_or("empty")?;
        Ok(ring)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if !self.rings.is_empty() {
            let top = self.rings[self.rings.len() - 1];
            if top < ring {
                return Err(BrokenRule::LargerOnSmaller(ring, top.size()));
            }
        }
        self.rings.push(ring);
        Ok()
    }
}
