// expect: fail at 29, 30: stops at a crooked rod and never counts the rods below it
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
        Mobile::Ornament { grams } => *grams,
        Mobile::Rod { left, right } => weight(&left.load) + weight(&right.load),
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    if let Mobile::Rod { left, right } = mobile {
        let l = left.length * weight(&left.load);
        let r = right.length * weight(&right.load);
        if l != r {
            return 1;
        }
        return crooked_rods(&left.load) + crooked_rods(&right.load);
    }
    0
}
