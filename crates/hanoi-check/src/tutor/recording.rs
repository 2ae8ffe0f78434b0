//! Traces one call for `hanoi-course walk`, and finds out what is wrong with it.

use std::path::Path;
use std::time::Duration;
use std::{env, io};

use hanoi_cli::text::shortened;
use hanoi_trace::probe::{MAX_DEPTH, MAX_STEPS};
use hanoi_trace::{Builder, Event, Source, Stop};

use super::exchange::{Fault, Recording};
use super::inside::{self, BUILD_TIME, function_of};
use super::process::message::{Failure, Message, Purpose, Task};
use super::process::supervisor;

/// The size to walk through if the test passes: small, but with two levels of smaller calls.
const SMALL: u32 = 3;

pub(super) fn record(test: &Path, size: Option<u32>, time: Duration) -> io::Result<Recording> {
    let failure = supervisor::judge(test, time)?.failure;
    let (case, call) = match (&failure, size) {
        (Some(failure), None) => (failure.case, failure.call.clone()),
        _ => choose_case(size, failure.as_ref(), time)?,
    };
    let source = Source::read(Path::new("src"))?;
    let program = Builder::for_this_test(time * BUILD_TIME)?.traced(&source)?;
    let (trace, moves, symptom) = supervisor::trace(&program.path(), case, time)?;
    if !trace.events.iter().any(|event| matches!(event, Event::Enter { .. })) {
        return Err(io::Error::other("no function in its `src` is called"));
    }

    let is_this_call = failure.as_ref().is_some_and(|failure| failure.case == case);
    let ending = match (trace.stop, &symptom, &failure) {
        (Some(Stop::Depth), ..) => format!(
            "The trace stops here: {MAX_DEPTH} calls are waiting, and none has an answer yet."
        ),
        (Some(Stop::Steps), ..) => format!("The trace stops here, after {MAX_STEPS} steps."),
        (Some(Stop::Input), ..) => "The trace stops here: the code waits for the keyboard.".into(),
        (_, Some(report), _) => match &report.evidence.panic {
            Some(panic) => format!("It panics here: {}.", shortened(&panic.message, 120)),
            None => format!("The test says: {}.", report.headline()),
        },
        _ if is_this_call => "Its answer is right.".to_string(),
        (.., Some(failure)) => format!("This call is right. The test fails at {}.", failure.call),
        _ => "This call is right, and the test passes.".to_string(),
    };
    // A trace that is only too long says nothing against its call.
    let goes_wrong = trace.stop.map_or(symptom.is_some(), |stop| stop != Stop::Steps);
    let fault = failure.filter(|_| is_this_call || goes_wrong).map(|failure| {
        let (report, piece) = inside::look(failure, time);
        let headline = report.headline().to_string();
        Fault {
            is_this_call,
            mistake: report.mistake(),
            headline,
            question: report.question,
            piece,
        }
    });
    Ok(Recording { call, trace, moves, ending, fault })
}

/// Returns the test's first case of this size, for the function that fails if there is one.
fn choose_case(
    size: Option<u32>,
    failure: Option<&Failure>,
    time: Duration,
) -> io::Result<(usize, String)> {
    let mut cases: Vec<(usize, String, u32)> = Vec::new();
    for message in supervisor::ask(&env::current_exe()?, &Task::Run(Purpose::List), time)? {
        if let Message::Case(index, call, size) = message {
            cases.push((index, call, size));
        }
    }
    let failing = failure.map(|failure| function_of(&failure.call));
    let first = failure.map_or(0, |failure| failure.case);
    let wanted = size.unwrap_or(SMALL);
    cases.sort_by_key(|(index, call, size)| {
        (size.abs_diff(wanted), Some(function_of(call)) != failing, *index < first, *index)
    });
    match cases.first() {
        Some((index, call, found)) if size.is_none_or(|size| size == *found) => {
            Ok((*index, call.clone()))
        }
        Some((_, _, nearest)) => Err(io::Error::other(format!(
            "its test has no call of size {wanted}; the nearest is {nearest}"
        ))),
        None => Err(io::Error::other("its test does not say which calls it makes")),
    }
}
