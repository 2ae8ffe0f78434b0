// expect: fail at 20: nothing is pushed on an empty tower
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let taken = self.rings.pop();
        match taken {
            None => Err(BrokenRule::EmptyTower),
            Some(x) => Ok(x),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
            None => Ok(()),
            Some(x) => {
                let size = x.size();
                if size > ring.size() {
                    self.rings.push(ring);
                    Ok(())
                } else {
                    Err(BrokenRule::LargerOnSmaller { ring: ring, top: size })
                }
            }
        }
    }
}
