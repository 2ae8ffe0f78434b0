// expect: fail at 31, 36: the running total is passed to both arms and so is added twice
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
    count(mobile, 0)
}

fn count(mobile: &Mobile, mut so_far: usize) -> usize {
    match mobile {
        Mobile::Ornament { .. } => so_far,
        Mobile::Rod { left, right } => {
            if left.length * weight(&left.load) != right.length * weight(&right.load) {
                so_far += 1;
            }
            count(&left.load, so_far) + count(&right.load, so_far)
        }
    }
}
