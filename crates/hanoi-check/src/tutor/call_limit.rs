//! Finds out by a run whether an answer makes too many calls. Unlike a time, their count is the
//! same on every machine.

use std::io;
use std::time::Duration;

use hanoi_cli::text::{counted, excerpt};
use hanoi_trace::{Program, probe};

use super::process::message::{Failure, Message, Task};
use super::process::supervisor;
use crate::{Mistake, Report};

/// Returns the first case that is over its limit. `program` is the copy that can cut calls off.
pub(super) fn first_over(program: &Program, time: Duration) -> io::Result<Option<Failure>> {
    match supervisor::ask(&program.path(), &Task::Count, time)?.pop() {
        Some(Message::Passed) => Ok(None),
        Some(Message::Failed(failure)) if failure.report.evidence.panic.is_none() => {
            Ok(Some(failure))
        }
        _ => Err(io::Error::other("a copy of it gave no result")),
    }
}

/// Checks the calls that have been made since the case before. `call` is the test's own.
pub(super) fn check(call: &str, limit: Option<usize>) -> Result<(), Report> {
    let Some(((function, count), limit)) = probe::most_called().zip(limit) else { return Ok(()) };
    if count <= limit {
        return Ok(());
    }
    let times = counted(count as u64, "time");
    Err(Report::new(Mistake::TooSlow, "the results are right, but they take too many calls")
        .fact(format!("For {}, `{function}` is called {times}.", excerpt(call, 60)))
        .fact(format!("The limit is {limit}."))
        .ask("By how much does each call make the problem smaller? Is each of the calls needed?"))
}
