// expect: fail at 29, 30, 40: a rod with a crooked rod below it is counted as crooked itself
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

fn is_level(mobile: &Mobile) -> bool {
    match mobile {
        Mobile::Ornament { .. } => true,
        Mobile::Rod { left, right } => {
            left.length * weight(&left.load) == right.length * weight(&right.load)
                && is_level(&left.load)
                && is_level(&right.load)
        }
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    match mobile {
        Mobile::Ornament { .. } => 0,
        Mobile::Rod { left, right } => {
            let own = if is_level(mobile) { 0 } else { 1 };
            own + crooked_rods(&left.load) + crooked_rods(&right.load)
        }
    }
}
