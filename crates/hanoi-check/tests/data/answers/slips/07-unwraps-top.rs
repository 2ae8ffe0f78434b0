// expect: fail at 19: place_ring unwraps the top of an empty tower
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if let Some(ring) = self.rings.pop() {
            Ok(ring)
        } else {
            Err(BrokenRule::EmptyTower)
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top_size = self.rings.last().unwrap().size();
        let new_size = ring.size();
        if new_size > top_size {
            Err(BrokenRule::LargerOnSmaller { ring, top: top_size })
        } else {
            self.rings.push(ring);
            Ok(())
        }
    }
}
