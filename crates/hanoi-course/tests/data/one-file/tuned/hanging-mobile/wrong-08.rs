// expect: fail at 25, 37: length is added to the weight, not multiplied; the right arm is skipped when the left holds a rod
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
        Mobile::Rod { left, right } => weight(&right.load) + weight(&left.load),
    }
}

fn force(arm: &Arm) -> u32 {
    arm.length + weight(&arm.load)
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    let mut n = 0;
    if let Mobile::Rod { left, right } = mobile {
        if force(left) != force(right) {
            n += 1;
        }
        if let Mobile::Rod { .. } = *left.load {
            n += crooked_rods(&left.load);
        } else if let Mobile::Rod { .. } = *right.load {
            n += crooked_rods(&right.load);
        }
    }
    n
}
