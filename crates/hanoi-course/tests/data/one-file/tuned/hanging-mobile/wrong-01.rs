// expect: fail at 34: the right load is multiplied by the left arm's length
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
        Mobile::Rod { left, right } => {
            let a = weight(&left.load);
            let b = weight(&right.load);
            a + b
        }
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    match mobile {
        Mobile::Ornament { .. } => 0,
        Mobile::Rod { left, right } => {
            let left_turn = left.length * weight(&left.load);
            let right_turn = left.length * weight(&right.load);
            let mut count = crooked_rods(&left.load);
            count += crooked_rods(&right.load);
            if left_turn != right_turn {
                count += 1;
            }
            count
        }
    }
}
