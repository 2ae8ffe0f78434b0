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
    match mobile {
        Mobile::Ornament { grams } => *grams,
        Mobile::Rod { left, right } => weight(&left.load) + weight(&right.load),
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    let Mobile::Rod { left, right } = mobile else {
        return 0;
    };
    let below = crooked_rods(&left.load) + crooked_rods(&right.load);
    if left.length * weight(&left.load) == right.length * weight(&right.load) {
        below
    } else {
        below + 1
    }
}
