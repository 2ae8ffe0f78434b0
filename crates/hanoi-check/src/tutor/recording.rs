//! What `hanoi-course walk` gets from a test: one traced call, and what is wrong with it.
//!
//! It sets `HANOI_WALK` to a file for the JSON, and may set `HANOI_WALK_SIZE`.

use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

use hanoi_trace::{Builder, Source};
use jzon::{JsonValue, object};

use super::inside::{self, BUILD_TIME, function_of};
use super::process::message::{Failure, Message, Task};
use super::process::supervisor;

/// The size to walk through if the test passes: small, but with two levels of smaller calls.
const SMALL: u32 = 3;

/// Writes the recording, if one is asked for. Returns whether it was.
pub(super) fn write_if_asked(test: &Path, time: Duration) -> io::Result<bool> {
    let Some(file) = env::var_os("HANOI_WALK") else { return Ok(false) };
    let size = env::var("HANOI_WALK_SIZE").ok().and_then(|text| text.parse().ok());
    let json =
        record(test, size, time).unwrap_or_else(|error| object! { error: error.to_string() });
    fs::write(file, json.dump())?;
    Ok(true)
}

fn record(test: &Path, size: Option<u32>, time: Duration) -> io::Result<JsonValue> {
    let failure = supervisor::judge(test, time)?.failure;
    let (case, call) = match (&failure, size) {
        (Some(failure), None) => (failure.case, failure.call.clone()),
        _ => choose_case(size, failure.as_ref(), time)?,
    };
    let source = Source::read(Path::new("src"))?;
    let program = Builder::for_this_test(time * BUILD_TIME)?.traced(&source)?;

    let mut json = object! { call: call };
    let mut own_headline = None;
    for message in supervisor::ask(&program.path(), &Task::Trace { case }, time)? {
        match message {
            Message::Traced(trace) => json["trace"] = trace.to_json(),
            Message::Towers(towers) => json["towers"] = towers,
            Message::Failed(own) if own.case == case => {
                json["panic"] = own.report.0.clues.panic.clone().into();
                own_headline = Some(own.report.0.headings[0].1.clone());
            }
            _ => {}
        }
    }
    if json["trace"].is_null() {
        return Err(io::Error::other("the call ends the program, or asks for too much memory"));
    }
    json["symptom"] = own_headline.into();
    if let Some(failure) = failure {
        let is_this_call = failure.case == case;
        let failing_call = failure.call.clone();
        let (report, piece) = inside::look(failure, time);
        json["mistake"] = object! {
            call: failing_call,
            is_this_call: is_this_call,
            headline: format!("error[{}]: {}", report.mistake().name(), report.0.headings[0].1),
            question: report.0.question,
            piece: piece,
        };
    }
    Ok(json)
}

/// Returns the test's first case of this size, for the function that fails if there is one.
fn choose_case(
    size: Option<u32>,
    failure: Option<&Failure>,
    time: Duration,
) -> io::Result<(usize, String)> {
    let mut cases: Vec<(usize, String, u32)> = Vec::new();
    for message in supervisor::ask(&env::current_exe()?, &Task::List, time)? {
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
