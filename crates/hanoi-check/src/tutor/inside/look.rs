//! Gathers the evidence, and puts it into the report.

use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use hanoi_trace::{Builder, Piece, Program, Source, Trace, small_edits};
use owo_colors::OwoColorize;

use super::facts::{self, TracedRun};
use super::finding::{self, Finding};
use super::{repair, snippet, story};
use crate::diagnosis::report::labelled;
use crate::tutor::process::message::Failure;
use crate::tutor::process::supervisor;
use crate::{Mistake, Report};

/// The compiler may take this many times the test's own time limit. It needs far less.
pub(crate) const BUILD_TIME: u32 = 4;

/// A report, and the id of the piece that it points at.
type Found = (Report, Option<usize>);

/// Returns the report of `failure`, with all that can be found out about it.
pub(crate) fn look(failure: Failure, time: Duration) -> Found {
    if failure.report.mistake() == Mistake::NoRecursion {
        return (failure.report, None);
    }
    if failure.report.mistake() == Mistake::NotStarted {
        return (without_trace(failure, ""), None);
    }
    with_trace(&failure, time)
        .unwrap_or_else(|error| (without_trace(failure, &error.to_string()), None))
}

/// Returns the report as the test made it, with the place of a panic.
pub(crate) fn without_trace(failure: Failure, reason: &str) -> Report {
    let Failure { call, mut report, .. } = failure;
    let source = Source::read(Path::new("src"));
    let panicked = source.as_ref().ok().and_then(|source| facts::place_of_panic(source, &report));
    if report.mistake() == Mistake::NotStarted {
        let finding =
            panicked.map(|piece| Finding::new(piece, "your code goes in the place of this"));
        report.evidence.listing = snippet::draw(finding.as_slice());
        return report;
    }
    report.evidence.listing =
        snippet::draw(panicked.map(|piece| Finding::new(piece, facts::PANICS)).as_slice());
    report.evidence.listing += &format!("{}\n", labelled("call:".bold(), &call));
    report.fact(format!("The test couldn't look inside your code: {reason}."))
}

fn with_trace(failure: &Failure, time: Duration) -> io::Result<Found> {
    let source = Source::read(Path::new("src"))?;
    let builder = Builder::for_this_test(time * BUILD_TIME)?;
    let involved = functions_behind(&failure.call, &source);
    let patch = failure.report.evidence.patch.as_ref();
    let patch = patch.map(|(wrong, right)| (wrong.as_str(), right.as_str()));
    let mut edits = small_edits(&source, &|function| involved.contains(&function), patch);

    // Compiling takes most of the time, so both copies are compiled at once.
    let (trace, edited) = thread::scope(|scope| {
        let edited = scope.spawn(|| builder.edited(&source, &mut edits));
        let trace = builder.traced(&source).and_then(|program| trace(&program, failure, time));
        (trace, edited.join().expect("the builder returns its errors"))
    });
    let trace = trace?;
    let run = TracedRun::new(&source, &trace, failure);

    let mut report = facts::name_ending(&run);
    let findings = match (facts::certain(&run), edited) {
        (Some(finding), _) => vec![finding],
        (None, Ok(program)) => {
            let repairs = repair::search(&program, &edits, failure, time);
            repairs.iter().map(|repair| finding::of_repair(repair, &report)).collect()
        }
        (None, Err(_)) => Vec::new(),
    };
    let findings = if findings.is_empty() { Vec::from_iter(facts::likely(&run)) } else { findings };
    if let Some(cause) = findings.first().and_then(|finding| finding.cause) {
        if failure.is_crash {
            // More time would not help.
            report.facts.clear();
        }
        report = cause.explain(report);
    }
    report.evidence.listing = snippet::draw(&findings) + &story::tell(&run);
    Ok((report, findings.first().map(|finding| finding.piece.id())))
}

/// Returns the functions that can run in the test's `call`.
fn functions_behind<'a>(call: &str, source: &'a Source) -> Vec<Piece<'a>> {
    let mut functions: Vec<Piece<'a>> = source.functions(repair::function_of(call)).collect();
    if functions.is_empty() || source.may_hide_calls() {
        return source.pieces().filter_map(Piece::function).collect();
    }
    functions.extend(functions.clone().into_iter().flat_map(Piece::leads_to));
    functions
}

/// Traces the case that failed, and makes sure that it is the same run.
fn trace(program: &Program, failure: &Failure, time: Duration) -> io::Result<Trace> {
    let (trace, _, again) = supervisor::trace(&program.path(), failure.case, time / 4)?;
    if trace.stop.is_none() && again.is_none_or(|again| again.headings != failure.report.headings) {
        return Err(io::Error::other("it did something else when it was run again"));
    }
    Ok(trace)
}
