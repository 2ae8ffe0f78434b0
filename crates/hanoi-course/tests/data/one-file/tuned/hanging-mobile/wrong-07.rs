// expect: fail at 30: recurses into the left arm twice and never into the right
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
        Mobile::Rod { left: l, right: r } => weight(&l.load) + weight(&r.load),
    }
}

/// Returns how many rods of the mobile do not hang level.
pub fn crooked_rods(mobile: &Mobile) -> usize {
    let Mobile::Rod { left: l, right: r } = mobile else {
        return 0;
    };
    let on_left = crooked_rods(&l.load);
    let on_right = crooked_rods(&l.load);
    let level = l.length * weight(&l.load) == r.length * weight(&r.load);
    if level {
        on_left + on_right
    } else {
        on_left + on_right + 1
    }
}
