// expect: pass
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        self.rings.pop().ok_or(BrokenRule::EmptyTower)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let allowed = self.check(ring)?;
        self.rings.push(allowed);
        Ok(())
    }

    fn check(&self, ring: Ring) -> Result<Ring, BrokenRule> {
        match self.rings.last().map(Ring::size).filter(|&top| top < ring.size()) {
            Some(top) => Err(BrokenRule::LargerOnSmaller { ring, top }),
            None => Ok(ring),
        }
    }
}
