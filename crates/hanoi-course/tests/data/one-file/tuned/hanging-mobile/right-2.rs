// expect: pass
//! Exercise 32: Does the mobile hang level. The task is in `README.md`.

#[derive(Debug, Clone, PartialEq)]
pub enum Mobile {
    Ornament { grams: u32 },
    Rod { left: Arm, right: Arm },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Arm {
    pub length: u32,
    pub load: Box<Mobile>,
}

/// Returns the weight of the whole mobile in grams.
pub fn weight(mobile: &Mobile) -> u32 {
    inspect(mobile).0
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    inspect(mobile).1
}

fn inspect(mobile: &Mobile) -> (u32, usize) {
    match mobile {
        Mobile::Ornament { grams } => (*grams, 0),
        Mobile::Rod { left, right } => {
            let (lw, lc) = inspect(&left.load);
            let (rw, rc) = inspect(&right.load);
            let level = left.length as u64 * lw as u64 == right.length as u64 * rw as u64;
            (lw + rw, lc + rc + usize::from(!level))
        }
    }
}
