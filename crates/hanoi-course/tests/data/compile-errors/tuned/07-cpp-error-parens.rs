// each-named-field-stands-in-the-braces: `LargerOnSmaller` has named fields, so build it with braces: `{ ring, top: t.size() }`.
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
            Some(t) => {
                if t.size() < ring.size() {
                    return Err(BrokenRule::LargerOnSmaller(ring, t.size()));
                }
            }
            None => {}
        }
        self.rings.push(ring);
        Ok(())
    }
}
