//! A run that shows how far the test gets with an edit.

use super::fuel::Fuel;

/// To reach a case takes about as long as so many steps of the student's code.
const STEPS_TO_A_CASE: u64 = 40;

#[derive(Debug)]
pub(crate) struct Trial {
    /// The one case to try, if not all of them.
    pub only_case: Option<usize>,
    pub fuel: Fuel,
}

impl Trial {
    /// `most_fuel` is the most that a case before the first is known to use.
    pub fn new(only_case: Option<usize>, most_fuel: u64) -> Trial {
        Trial { only_case, fuel: Fuel { most: most_fuel, used: 0 } }
    }

    /// Returns how much work the trial has been, once it has reached so many `cases`.
    pub fn steps(&self, cases: usize) -> u64 {
        self.fuel.used + STEPS_TO_A_CASE * cases as u64
    }
}
