//! Finds out by a run whether an answer gets its results from a recursion.
//!
//! The test is run again on a copy whose deeper calls are cut off. A recursion that does some of
//! the work then gives a wrong result.

use std::io;
use std::time::Duration;

use hanoi_trace::{Builder, Program, Source};

use super::demand::{Demand, Effect};
use super::process::message::{Message, Task};
use super::process::supervisor;
use crate::{Mistake, Report};

/// Returns the report for an answer whose results are right, if it misses one of the `demands`.
/// `program` is the copy of `source` whose calls can be cut off.
///
/// An error says why the recursion could not be checked.
pub(super) fn judge(
    source: &Source,
    program: &Program,
    demands: &[Demand],
    time: Duration,
) -> io::Result<Option<Report>> {
    for demand in demands {
        match (effect(program, demand, time), hidden(source)) {
            (Ok(Effect::GoesWrong), _) => {}
            (_, Some(reason)) => return Err(reason),
            (effect, None) => return Ok(Some(report(demand, effect?))),
        }
    }
    Ok(None)
}

/// Returns whether the task asks `function` for a recursion, and no call of the test's has one.
pub(super) fn is_absent(source: &Source, function: &str, time: Duration) -> io::Result<bool> {
    let mut demands = Vec::new();
    for message in supervisor::ask(&std::env::current_exe()?, &Task::Survey(None), time)? {
        if let Message::Method(method) = message {
            demands = method.recursions;
        }
    }
    let is_own = |demand: &&Demand| demand.function == function && demand.smaller.is_none();
    let Some(demand) = demands.iter().find(is_own).filter(|_| hidden(source).is_none()) else {
        return Ok(false);
    };
    Ok(effect(&Builder::for_this_test()?.cut(source)?, demand, time)? == Effect::NothingCut)
}

/// Says where `source` has code in which nothing is cut off. The recursion could be in there.
pub(super) fn hidden(source: &Source) -> Option<io::Error> {
    let code = source.hidden_code()?;
    Some(io::Error::other(format!(
        "line {} of src/{} may bring in a function that the test can't see, as a macro or a \
         `#[path]` can",
        code.line(),
        code.file().name
    )))
}

fn effect(program: &Program, demand: &Demand, time: Duration) -> io::Result<Effect> {
    let mut last = Effect::Unknown;
    for attempt in demand.attempts() {
        last = match supervisor::ask(&program.path(), &Task::Cut(attempt), time)?.last() {
            Some(Message::Cut(Effect::GoesWrong)) => return Ok(Effect::GoesWrong),
            Some(&Message::Cut(effect @ (Effect::NothingCut | Effect::StillRight))) => effect,
            _ => return Err(io::Error::other("a copy of it gave no result")),
        };
    }
    Ok(last)
}

fn report(Demand { function, smaller, .. }: &Demand, effect: Effect) -> Report {
    let headline = match smaller {
        Some(smaller) => {
            format!("the results are right, but `{function}` does not use `{smaller}`")
        }
        None => format!("the results are right, but `{function}` is not a recursion"),
    };
    let fact = match (effect, smaller) {
        (Effect::NothingCut, Some(_)) => "It never calls it.",
        (_, Some(_)) => "The results stay the same if those calls do nothing.",
        (Effect::NothingCut, None) => {
            "Even for the test's largest inputs, no function of yours calls itself and then \
             itself again."
        }
        (_, None) => {
            "A function does call itself, but the results stay the same if its deeper calls do \
             nothing."
        }
    };
    Report::new(Mistake::NoRecursion, headline).fact(fact).ask(
        "Which smaller problem of the same kind is inside this one? How would its answer help?",
    )
}
