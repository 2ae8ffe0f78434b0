// none-is-not-yet-an-error: `?` cannot turn the `None` of `pop` into this function's error; say which error with a `match` or `ok_or(BrokenRule::EmptyTower)`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let ring = self.rings.pop()?;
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
