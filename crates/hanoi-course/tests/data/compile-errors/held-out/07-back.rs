// a-method-reaches-its-value-through-self: A method reaches its fields only through `self`, so write `self.rings`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        if (rings.empty()) {
            return Err(BrokenRule::EmptyTower);
        }
        let r = rings.back();
        rings.pop_back();
        return Ok(r);
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        todo!("place {ring:?} on {self:?}, or refuse it")
    }
}
