// expect: fail at 32, 33, 35: counts the level rods instead of the crooked ones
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
    survey(mobile).0
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    survey(mobile).1
}

fn survey(mobile: &Mobile) -> (u32, usize) {
    match mobile {
        Mobile::Ornament { grams } => (*grams, 0),
        Mobile::Rod { left, right } => {
            let (w1, c1) = survey(&left.load);
            let (w2, c2) = survey(&right.load);
            if w1 * left.length == w2 * right.length {
                (w1 + w2, c1 + c2 + 1)
            } else {
                (w1 + w2, c1 + c2)
            }
        }
    }
}
