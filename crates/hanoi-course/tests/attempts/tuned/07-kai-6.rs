// an-option-has-to-be-opened: `top` is still an `Option` here, as the earlier `expect` did not change it; match once and use the ring inside.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if self.rings.len() == 0 {
            return Err(BrokenRule::EmptyTower);
        }
        Ok(self.rings.pop().expect("REASON"))
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        if top.expect("REASON").size() < ring.size() {
            return Err(BrokenRule::LargerOnSmaller { ring, top: top.size() });
        }
        self.rings.push(ring);
        Ok(())
    }
}
