// an-option-has-to-be-opened: `pop` gives an `Option` and the function returns a `Result`; match `Some` to `Ok` and `None` to `Err`.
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
