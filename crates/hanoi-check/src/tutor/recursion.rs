//! Finds out by a run whether an answer gets its results from a recursion.
//!
//! The test is run again on a copy whose deeper calls are cut off. A recursion that does some of
//! the work then gives a wrong result.

use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_cli::text::excerpt;
use hanoi_trace::{Builder, Program, Source};

use super::demand::{Demand, Effect};
use super::panic::guarded;
use super::process::message::{Message, Task};
use super::process::supervisor;
use crate::{Mistake, Report};

/// Returns the report for an answer whose results are right, if it misses one of the `demands`.
///
/// An error says why the recursion could not be checked. It is never the student's mistake.
pub(super) fn judge(demands: &[Demand], time: Duration) -> io::Result<Option<Report>> {
    let missed = guarded(|| first_missed(demands, time))?;
    Ok(missed.map(|(demand, effect)| report(demand, effect)))
}

/// Returns what the student is told when [`judge`] gives this error.
pub(super) fn unchecked(reason: &io::Error) -> String {
    let reason = excerpt(&reason.to_string(), 200);
    format!("the results are right, but your code's recursion was not checked: {reason}")
}

/// Returns whether the task asks `function` for a recursion, and no call of the test's has one.
pub(super) fn is_absent(function: &str, time: Duration) -> io::Result<bool> {
    let survey = Task::Survey(None);
    let mut demands = Vec::new();
    for message in supervisor::ask(&std::env::current_exe()?, &survey, time)? {
        match message {
            Message::Demand(demand) if demand.smaller.is_none() => demands.push(demand),
            _ => {}
        }
    }
    demands.retain(|demand| demand.function == function);
    Ok(matches!(first_missed(&demands, time)?, Some((_, Effect::NothingCut))))
}

fn first_missed(demands: &[Demand], time: Duration) -> io::Result<Option<(&Demand, Effect)>> {
    if demands.is_empty() {
        return Ok(None);
    }
    let source = Source::read(Path::new("src"))?;
    let missed = try_cuts(&source, demands, time);
    match (source.hidden_code(), missed) {
        // The recursion could be in that code, where nothing is cut off.
        (Some(code), Ok(Some(_)) | Err(_)) => Err(io::Error::other(format!(
            "line {} of src/{} may bring in a function that the test can't see, as a macro or a \
             `#[path]` can",
            code.line(),
            code.file().name
        ))),
        (_, missed) => missed,
    }
}

fn try_cuts<'d>(
    source: &Source,
    demands: &'d [Demand],
    time: Duration,
) -> io::Result<Option<(&'d Demand, Effect)>> {
    let program = Builder::for_this_test()?.cut(source)?;
    for demand in demands {
        match effect(&program, demand, time)? {
            Effect::GoesWrong => {}
            effect => return Ok(Some((demand, effect))),
        }
    }
    Ok(None)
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
