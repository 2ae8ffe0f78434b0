// match-needs-an-arm-for-every-case: The `match` must also handle the empty tower, so add `None => {}`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        todo!("take the top ring off {self:?}")
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        match self.rings.last() {
            Some(top_ring) => {
                let top = top_ring.size();
                if top < ring.size() {
                    return Err(BrokenRule::LargerOnSmaller { ring, top });
                }
            }
        }
        self.rings.push(ring);
        Ok(())
    }
}
