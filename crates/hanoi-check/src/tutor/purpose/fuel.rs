//! Limits a changed copy of the code by its calls and its rounds of loops, and not by the clock.

use hanoi_trace::probe;

use crate::diagnosis::report::Panic;
use crate::tutor::panic;

/// A case may run this many times as long as the longest case before, and a little more. That is
/// enough for any next case, and soon stops an edit that never ends.
const GROWTH: u64 = 300;
const MIN_FUEL: u64 = 2000;
pub(super) const MAX_FUEL: u64 = 2_000_000;

#[derive(Debug, Default)]
pub(crate) struct Fuel {
    /// The most that a case has used.
    pub most: u64,
    /// What all cases have used.
    pub used: u64,
}

impl Fuel {
    /// Running out of fuel counts as a panic.
    pub fn run<T>(&mut self, code: impl FnOnce() -> T) -> Result<T, Panic> {
        let allowed = MAX_FUEL.min(MIN_FUEL + GROWTH * self.most);
        probe::refuel(allowed);
        let outcome = panic::catch(code);
        let used = allowed - probe::refuel(allowed);
        self.used += used;
        if outcome.is_ok() {
            self.most = self.most.max(used);
        }
        outcome
    }
}
