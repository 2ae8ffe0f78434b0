// expect: fail at 36, 37: the counts from the recursive calls are thrown away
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
    let mut total = 0;
    match mobile {
        Mobile::Ornament { grams } => total += grams,
        Mobile::Rod { left, right } => {
            total += weight(&left.load);
            total += weight(&right.load);
        }
    }
    total
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    let mut crooked = 0;
    if let Mobile::Rod { left, right } = mobile {
        if weight(&left.load) * left.length != weight(&right.load) * right.length {
            crooked += 1;
        }
        crooked_rods(&left.load);
        crooked_rods(&right.load);
    }
    crooked
}
