//! Traces one call for `hanoi-course walk`, and finds out what is wrong with it.

use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_trace::{Builder, Event, Panic, Source, Stop};

use super::exchange::{Fault, Recording};
use super::method::{self, Verdict};
use super::process::supervisor::{self, Judged};
use super::{inside, walked_case};

pub(super) fn record(test: &Path, size: Option<u32>, time: Duration) -> io::Result<Recording> {
    let Judged { failure, method, .. } = supervisor::judge(test, time)?;
    let verdict = failure.is_none().then(|| method::judge(&method, time));
    let failure = match &verdict {
        Some(Verdict::TooManyCalls(failure)) => Some(failure.clone()),
        _ => failure,
    };
    let source = Source::read(Path::new("src"))?;
    let program = Builder::for_this_test()?.traced(&source)?;
    let (case, call) = match (&failure, size) {
        (Some(failure), None) => (failure.case, failure.call.clone()),
        _ => {
            let case = walked_case::choose(&program.path(), size, failure.as_ref(), time)?;
            (case.index, case.call)
        }
    };
    let (mut trace, moves, symptom) = supervisor::trace(&program.path(), case, time)?;
    if !trace.events.iter().any(|event| matches!(event, Event::Enter { .. })) {
        return Err(io::Error::other("no function in its `src` is called"));
    }

    let panic = symptom.as_ref().and_then(|report| report.evidence.panic.clone());
    trace.panic =
        panic.map(|panic| Panic { message: panic.message, file: panic.file, line: panic.place.0 });
    let is_this_call = failure.as_ref().is_some_and(|failure| failure.case == case);
    let ending = match (&symptom, &failure) {
        (Some(report), _) => format!("The test says: {}.", report.headline()),
        (_, Some(failure)) if is_this_call && verdict.is_some() => {
            format!("The test says: {}.", failure.report.headline())
        }
        _ if is_this_call => "Its answer is right.".to_string(),
        (_, Some(failure)) => format!("This call is right. The test fails at {}.", failure.call),
        _ => match &verdict {
            Some(Verdict::NoRecursion(report)) => format!("The test says: {}.", report.headline()),
            Some(Verdict::Unchecked(note)) => format!("The test says: {note}."),
            _ => "This call is right, and the test passes.".to_string(),
        },
    };
    // A trace that is only too long says nothing against its call.
    let goes_wrong = trace.stop.map_or(symptom.is_some(), |stop| stop != Stop::Steps);
    let fault = failure.filter(|_| is_this_call || goes_wrong).map(|failure| {
        let look = if verdict.is_some() { inside::look_at_calls } else { inside::look };
        let (report, piece) = look(failure, time);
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
