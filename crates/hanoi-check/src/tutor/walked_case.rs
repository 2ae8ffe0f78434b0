//! Chooses the call that `hanoi-course walk` shows.

use std::cmp::Reverse;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::case::Case;
use super::demand::function_of;
use super::process::message::{Failure, Message, Task};
use super::process::supervisor;

/// The best size to walk through: small, but with two levels of smaller calls.
const SMALL: u32 = 3;

/// Returns the case of this size, or of a small one, that runs the most lines of the traced
/// `program`. An answer that fails may never end, so it is not tried: it gets the first case of
/// that size from its failure on.
pub(super) fn choose(
    program: &Path,
    size: Option<u32>,
    failure: Option<&Failure>,
    time: Duration,
) -> io::Result<Case> {
    let sizes = size.map_or((0, SMALL + 1), |size| (size, size));
    let survey = Task::Survey(Some(sizes).filter(|_| failure.is_none()));
    let mut cases = Vec::new();
    for message in supervisor::ask(program, &survey, time)? {
        if let Message::Case(case) = message {
            cases.push(case);
        }
    }
    let failing = failure.map(|failure| function_of(&failure.call));
    let first = failure.map_or(0, |failure| failure.case);
    let wanted = size.unwrap_or(SMALL);
    let best = cases.into_iter().min_by_key(|case| {
        let is_apart = (Some(function_of(&case.call)) != failing, case.index < first);
        (Reverse(case.lines), case.size.abs_diff(wanted), Reverse(case.calls), is_apart, case.index)
    });
    match best {
        Some(case) if size.is_none_or(|size| size == case.size) => Ok(case),
        Some(Case { size: nearest, .. }) => Err(io::Error::other(format!(
            "its test has no call of size {wanted}; the nearest is {nearest}"
        ))),
        None => Err(io::Error::other("its test does not say which calls it makes")),
    }
}
