//! A run that traces a case that fails, or a smaller call in it that goes wrong by itself.

use hanoi_trace::probe::{self, Host};

use crate::diagnosis::report::Panic;
use crate::tutor::panic;

#[derive(Debug)]
pub(crate) struct Deepest {
    pub case: usize,
    /// The log of the deepest call that is known to go wrong.
    pub log: Option<String>,
}

impl Deepest {
    pub fn run<T>(&mut self, code: impl FnOnce() -> T) -> Result<T, Panic> {
        probe::start(Host::QuietTest);
        let outcome = panic::catch(code);
        self.log = Some(probe::finish());
        outcome
    }
}
