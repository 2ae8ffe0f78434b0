//! A run that names the cases, and traces some of them. It judges none.

use hanoi_trace::Trace;
use hanoi_trace::probe::{self, Host};

use crate::tutor::panic;

#[derive(Debug)]
pub(crate) struct Survey {
    /// The smallest and the largest size that is traced, if any is.
    pub sizes: Option<(u32, u32)>,
}

impl Survey {
    /// The trace is empty for a case of another size.
    pub fn trace<T>(&self, size: u32, code: impl FnOnce() -> T) -> Trace {
        if !self.sizes.is_some_and(|(smallest, largest)| (smallest..=largest).contains(&size)) {
            return Trace::default();
        }
        probe::start(Host::QuietTest);
        let _ = panic::catch(code);
        Trace::read(&probe::finish(), "")
    }
}
