//! The child process, in which the student's code runs.

use std::{env, io, process, thread};

use super::exam::{self, Exam};
use super::transcript::Message;
use crate::Report;

/// Set in the child's environment, to the mark that frames its messages.
pub(super) const MARK_VARIABLE: &str = "HANOI_TUTOR_MARK";

/// Room for thousands of calls, and the same on every system.
const STACK_SIZE: usize = 4 << 20;

pub(super) fn is_this_process() -> bool {
    env::var_os(MARK_VARIABLE).is_some()
}

pub(super) fn run(check: fn(&mut Exam) -> Result<(), Report>) -> ! {
    let mark = env::var(MARK_VARIABLE).unwrap_or_default();

    // The supervisor holds the other end of stdin. However it ends, this read then ends too.
    let mut lifeline = io::stdin().lock();
    let examining = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || {
        match exam::run(check, Some(mark.clone())) {
            Ok(()) => Message::Passed.send(&mark),
            Err(report) => Message::Failed(report).send(&mark),
        }
        process::exit(0);
    });
    if examining.is_ok() {
        let _ = io::copy(&mut lifeline, &mut io::sink());
    }
    process::exit(1)
}
