//! # Does the mobile hang level?
//!
//! A mobile is either a single ornament, or a rod with a smaller mobile at each end. A rod hangs from a
//! string, which divides it into a left and a right arm. Rods and strings weigh nothing.
//!
//! Write two functions. `weight` adds up all the ornaments. `crooked_rods` counts the rods, anywhere
//! in the mobile, that do not hang level. A rod is level when arm length times the weight carried
//! is the same for both arms.
//!
//! ```text
//! rod
//!   left arm, length 2:   ornament of 3 g
//!   right arm, length 1:  rod
//!                           left arm, length 1:   ornament of 2 g
//!                           right arm, length 1:  ornament of 4 g
//! ```
//!
//! This mobile weighs 9 g and has 1 crooked rod. The top one is level, as 2 * 3 equals 1 * 6, but the
//! lower one is not.
//!
//! Hint: Write `weight` first, and use it in `crooked_rods`.
//!
//! Hint: Whether or not a rod is level, there may be crooked rods below it on both sides.

#[derive(Debug, Clone, PartialEq)]
pub enum Mobile {
    Ornament { grams: u32 },
    Rod { left: Arm, right: Arm },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Arm {
    length: u32,
    load: Box<Mobile>,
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
    match mobile {
        Mobile::Ornament { .. } => 0,
        Mobile::Rod { left, right } => {
            let here = usize::from(torque(left) != torque(right));
            here + crooked_rods(&left.load) + crooked_rods(&right.load)
        }
    }
}

fn torque(arm: &Arm) -> u32 {
    arm.length * weight(&arm.load)
}

fn main() {
    fn ornament(grams: u32) -> Mobile {
        Mobile::Ornament { grams }
    }
    fn rod(a: u32, left: &Mobile, b: u32, right: &Mobile) -> Mobile {
        Mobile::Rod {
            left: Arm { length: a, load: Box::new(left.clone()) },
            right: Arm { length: b, load: Box::new(right.clone()) },
        }
    }

    let parts = [
        ornament(1),
        ornament(3),
        rod(2, &ornament(1), 1, &ornament(2)),
        rod(1, &ornament(2), 1, &ornament(4)),
    ];
    let mut mobiles = parts.to_vec();
    for left in &parts {
        for right in &parts {
            for (a, b) in [(1, 1), (2, 1), (1, 3)] {
                mobiles.push(rod(a, left, b, right));
            }
        }
    }
    for mut chain in [parts[0].clone(), parts[3].clone()] {
        for grams in 1..=5 {
            chain = if grams % 2 == 0 {
                rod(1, &chain, 1, &ornament(grams))
            } else {
                rod(2, &ornament(grams), 1, &chain)
            };
            mobiles.push(chain.clone());
        }
    }
    for mobile in &mobiles {
        println!("{} g, {} crooked", weight(mobile), crooked_rods(mobile));
    }
}
