//! Judges how right results have come about: by a recursion, and within a limit on the calls.

use std::io;
use std::path::Path;
use std::time::Duration;

use hanoi_cli::text::excerpt;
use hanoi_trace::{Builder, Source};

use super::demand::Method;
use super::panic::guarded;
use super::process::message::Failure;
use super::{call_limit, recursion};
use crate::Report;

pub(super) enum Verdict {
    AsDemanded,
    NoRecursion(Report),
    TooManyCalls(Failure),
    /// It has what the student is told. That is never their mistake.
    Unchecked(String),
}

pub(super) fn judge(method: &Method, time: Duration) -> Verdict {
    guarded(|| run_copy(method, time)).unwrap_or_else(|reason| {
        let reason = excerpt(&reason.to_string(), 200);
        Verdict::Unchecked(format!(
            "the results are right, but your code's recursion was not checked: {reason}"
        ))
    })
}

fn run_copy(method: &Method, time: Duration) -> io::Result<Verdict> {
    if method.recursions.is_empty() && !method.has_call_limit {
        return Ok(Verdict::AsDemanded);
    }
    let source = Source::read(Path::new("src"))?;
    let program = Builder::for_this_test().and_then(|builder| builder.cut(&source));
    let program = program.map_err(|error| recursion::hidden(&source).unwrap_or(error))?;
    if let Some(report) = recursion::judge(&source, &program, &method.recursions, time)? {
        return Ok(Verdict::NoRecursion(report));
    }
    if !method.has_call_limit {
        return Ok(Verdict::AsDemanded);
    }
    Ok(call_limit::first_over(&program, time)?.map_or(Verdict::AsDemanded, Verdict::TooManyCalls))
}
