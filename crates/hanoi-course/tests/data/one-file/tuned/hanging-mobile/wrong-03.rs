// expect: fail at 20, 25: weight includes the arm lengths as factors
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
        Mobile::Rod { left, right } => arm_weight(left) + arm_weight(right),
    }
}

fn arm_weight(arm: &Arm) -> u32 {
    arm.length * weight(&arm.load)
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    match mobile {
        Mobile::Ornament { .. } => 0,
        Mobile::Rod { left, right } => {
            let this = usize::from(arm_weight(left) != arm_weight(right));
            this + crooked_rods(&left.load) + crooked_rods(&right.load)
        }
    }
}
