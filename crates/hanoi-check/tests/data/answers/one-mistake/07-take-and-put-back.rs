// expect: pass
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let Some(ring) = self.rings.pop() else {
            return Err(BrokenRule::EmptyTower);
        };
        Ok(ring)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        if let Ok(old) = self.take_ring() {
            let top = old.size();
            self.rings.push(old);
            if ring.size() > top {
                return Err(BrokenRule::LargerOnSmaller { ring, top });
            }
        }
        Ok(self.rings.push(ring))
    }
}
