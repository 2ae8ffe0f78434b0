//! Makes the copy of a source that records a trace.
//!
//! Only the compiler knows where a variable can be looked at: it may have been moved, be borrowed,
//! or have no value yet. So the copy starts with every probe, and loses those that rustc blames.

mod blame;
mod copy;
mod glances;
mod plan;
mod show;
#[cfg(test)]
mod tests;

use std::io;

pub(crate) use copy::CALL_FILE;
pub(crate) use plan::Start;
pub(crate) use show::PROBE;

use crate::cargo::Diagnostic;
use crate::source::{File, Source};
use plan::Plan;

/// Most sources need one round or two.
const MAX_ROUNDS: usize = 12;

/// Has `compile` try copies of `source`, until it returns no errors.
pub(crate) fn build(
    source: &Source,
    start: Start,
    compile: &dyn Fn(&[File]) -> io::Result<Vec<Diagnostic>>,
) -> io::Result<()> {
    let mut plan = Plan::new(start);
    for round in 0..MAX_ROUNDS {
        let copy = copy::write(source, &plan);
        let errors = compile(&copy.files)?;
        if errors.is_empty() {
            return Ok(());
        }
        if !blame::omit_blamed(&mut plan, &copy, &errors, round) {
            break;
        }
    }
    Err(io::Error::other("a copy of it with probes did not compile"))
}
