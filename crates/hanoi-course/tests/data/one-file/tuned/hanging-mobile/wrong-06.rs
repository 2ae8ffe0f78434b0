// expect: fail at 36: only rods that tip to the left are counted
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
    match mobile {
        Mobile::Rod { left, right } => weight(&left.load) + weight(&right.load),
        Mobile::Ornament { grams } => *grams,
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    match mobile {
        Mobile::Rod { left, right } if tips(left, right) => {
            1 + crooked_rods(&left.load) + crooked_rods(&right.load)
        }
        Mobile::Rod { left, right } => crooked_rods(&left.load) + crooked_rods(&right.load),
        Mobile::Ornament { .. } => 0,
    }
}

fn tips(a: &Arm, b: &Arm) -> bool {
    a.length * weight(&a.load) > b.length * weight(&b.load)
}
