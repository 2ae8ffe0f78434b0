// expect: pass
use hanoi_towers::{BrokenRule, Ring};

#[derive(Debug)]
pub struct Tower {
    pub rings: Vec<Ring>,
}

trait Admit {
    fn admit(&self, ring: Ring) -> Result<Ring, BrokenRule>;
}

impl Admit for [Ring] {
    fn admit(&self, ring: Ring) -> Result<Ring, BrokenRule> {
        match self {
            [.., top] if top.size() < ring.size() => {
                Err(BrokenRule::LargerOnSmaller { top: top.size(), ring })
            }
            _ => Ok(ring),
        }
    }
}

impl Tower {
    pub fn take_ring(&mut self) -> Result<Ring, BrokenRule> {
        let last = self.rings.len().checked_sub(1).ok_or(BrokenRule::EmptyTower)?;
        Ok(self.rings.remove(last))
    }

    pub fn place_ring(&mut self, ring: Ring) -> Result<(), BrokenRule> {
        self.rings.admit(ring).map(|allowed| self.rings.push(allowed))
    }
}
