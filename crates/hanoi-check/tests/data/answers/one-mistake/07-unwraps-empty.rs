// expect: fail at 11: panics on an empty tower
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let top = self.rings.pop().unwrap();
        Ok(top)
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
            Some(top_ring) => {
                let top = top_ring.size();
                if top < ring.size() {
                    return Err(BrokenRule::LargerOnSmaller { ring, top });
                }
            }
            None => {}
        }
        self.rings.push(ring);
        Ok(())
    }
}
