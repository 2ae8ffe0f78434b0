//! Finds out by a run whether an answer gets its results from a recursion.
//!
//! The test is run again on a copy whose deeper calls are cut off. A recursion that does some of
//! the work then gives a wrong result.

use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_trace::{Builder, Kind, Source};

use super::demand::{Demand, Effect};
use super::process::message::{Message, Purpose, Task};
use super::process::supervisor;
use crate::{Mistake, Report};

/// Returns the report for an answer whose results are right, if it misses one of the `demands`.
pub(super) fn judge(demands: &[Demand], time: Duration) -> io::Result<Option<Report>> {
    let missed = first_missed(demands, time).map_err(|error| {
        let problem = "the results are right, but the test could not check their recursion";
        io::Error::other(format!("{problem}: {error}"))
    })?;
    Ok(missed.map(|(demand, effect)| report(demand, effect)))
}

/// Returns whether the task asks `function` for a recursion, and no call of the test's has one.
pub(super) fn is_absent(function: &str, time: Duration) -> io::Result<bool> {
    let survey = Task::Run(Purpose::Survey(None));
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

/// Code that can't be looked into misses nothing, since a right answer must never be refused.
fn first_missed(demands: &[Demand], time: Duration) -> io::Result<Option<(&Demand, Effect)>> {
    let Some(source) = Source::read(Path::new("src")).ok().filter(|_| !demands.is_empty()) else {
        return Ok(None);
    };
    let defines_function = |text: &str| text.contains("fn ") && !text.contains("#[test]");
    if source.all(Kind::Opaque).any(|code| defines_function(code.text())) {
        return Ok(None);
    }
    let Some(program) = Builder::for_this_test()?.cut(&source)? else { return Ok(None) };
    for demand in demands {
        let messages = supervisor::ask(&program.path(), &Task::Cut(demand.clone()), time)?;
        if let Some(&Message::Cut(effect @ (Effect::NothingCut | Effect::StillRight))) =
            messages.last()
        {
            return Ok(Some((demand, effect)));
        }
    }
    Ok(None)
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
