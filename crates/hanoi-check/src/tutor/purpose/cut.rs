//! A run that shows what the cases give with a recursion cut off.

use hanoi_trace::probe;

use super::fuel::{Fuel, MAX_FUEL};
use crate::Report;
use crate::tutor::demand::{Demand, Effect};
use crate::tutor::panic;

#[derive(Debug)]
pub(crate) struct Cut {
    demand: Demand,
    /// What the cut has done so far.
    pub effect: Effect,
    /// For the calls that have no judge.
    pub fuel: Fuel,
}

impl Cut {
    pub fn new(demand: Demand) -> Cut {
        Cut { demand, effect: Effect::Unknown, fuel: Fuel::default() }
    }

    /// `check` makes the `call`, and judges it.
    pub fn attempt(&mut self, call: &str, size: u32, check: impl FnOnce() -> Result<(), Report>) {
        if self.effect == Effect::GoesWrong || !self.demand.is_tried_on(call, size) {
            return;
        }
        probe::refuel(MAX_FUEL);
        let outcome = panic::catch(check);
        if probe::was_cut() {
            let is_right = matches!(outcome, Ok(Ok(())));
            self.effect = if is_right { Effect::StillRight } else { Effect::GoesWrong };
        } else if outcome.is_ok() && self.effect == Effect::Unknown {
            self.effect = Effect::NothingCut;
        }
    }
}
