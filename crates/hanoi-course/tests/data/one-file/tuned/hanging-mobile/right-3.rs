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
        Mobile::Rod { left, right } => [left, right].iter().map(|arm| weight(&arm.load)).sum(),
        Mobile::Ornament { grams } => *grams,
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    let mut count = 0;
    visit(mobile, &mut count);
    count
}

fn pull(arm: &Arm) -> u64 {
    u64::from(arm.length) * u64::from(weight(&arm.load))
}

fn visit(mobile: &Mobile, count: &mut usize) {
    if let Mobile::Rod { left, right } = mobile {
        if pull(left) != pull(right) {
            *count += 1;
        }
        for arm in [left, right] {
            visit(&arm.load, count);
        }
    }
}
