// there-is-no-null: Rust has no `null`: `last()` returns an `Option`, so `match` it with `Some` and `None`.
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        match self.rings.pop() {
            Some(ring) => Ok(ring),
            None => Err(BrokenRule::EmptyTower),
        }
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        let top = self.rings.last();
        if (top != null && top.size() < ring.size()) {
            return Err(BrokenRule::LargerOnSmaller { ring, top: top.size() });
        }
        self.rings.push(ring);
        return Ok(());
    }
}
