//! Gathers the evidence, and puts it into the report.

use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use hanoi_cli::text::excerpt;
use hanoi_trace::{Builder, Call, Change, Kind, Piece, Program, Source, Trace, small_edits};
use owo_colors::OwoColorize;
use textwrap::core::display_width;

use super::finding::Finding;
use super::given::Stub;
use super::run::{TracedRun, place_of_panic};
use super::{ending, grid, left, reach, repair, repeats, snippet, story, weigh};
use crate::diagnosis::report::{WIDTH, labelled};
use crate::tutor::demand::function_of;
use crate::tutor::panic::guarded;
use crate::tutor::process::message::{Failure, Message, Task};
use crate::tutor::process::supervisor;
use crate::tutor::recursion;
use crate::{Mistake, Report};

/// A screen has 24 lines, and the help under a report takes up to four.
const HEIGHT: usize = 20;

/// A report, and the id of the piece that it points at.
type Found = (Report, Option<usize>);

/// Returns the report of `failure`, with all that can be found out about it.
pub(crate) fn look(failure: Failure, time: Duration) -> Found {
    if failure.report.mistake() == Mistake::NotStarted {
        return (without_trace(failure, ""), None);
    }
    guarded(|| with_trace(&failure, time))
        .unwrap_or_else(|error| (without_trace(failure, &error.to_string()), None))
}

/// Like [`look`], for a case whose result is right, but which makes too many calls.
pub(crate) fn look_at_calls(failure: Failure, time: Duration) -> Found {
    let with_trace = || {
        let source = Source::read(Path::new("src"))?;
        let program = Builder::for_this_test()?.traced(&source)?;
        let (trace, ..) = supervisor::trace(&program.path(), failure.case, time)?;
        let calls = Call::all(&trace, &source);
        let stub = &Stub::read();
        let run = TracedRun { source: &source, stub, trace: &trace, calls, failure: &failure };
        let finding = repeats::given_function(&run).or_else(|| repeats::worked_out_again(&run));
        let mut report = failure.report.clone();
        if let Some(Finding { cause: Some(cause), fact, .. }) = &finding {
            report = cause.explain(report);
            report.facts.extend(fact.clone());
        }
        report.evidence.listing = snippet::draw(finding.as_slice());
        Ok((report, finding.map(|finding| finding.piece.id())))
    };
    // The count says enough, if there is no trace.
    guarded(with_trace).unwrap_or((failure.report, None))
}

/// Returns the report as the test made it, with the place of a panic.
pub(crate) fn without_trace(failure: Failure, reason: &str) -> Report {
    let Failure { call, mut report, .. } = failure;
    let source = guarded(|| Source::read(Path::new("src")));
    let panicked = source.as_ref().ok().and_then(|source| place_of_panic(source, &report));
    if report.mistake() == Mistake::NotStarted {
        let finding =
            panicked.map(|piece| Finding::new(piece, "your code goes in the place of this"));
        report.evidence.listing = snippet::draw(finding.as_slice());
        return report;
    }
    report.evidence.listing =
        snippet::draw(panicked.map(|piece| Finding::new(piece, ending::PANICS)).as_slice());
    report.evidence.listing +=
        &format!("{}\n", labelled("call:".bold(), &excerpt(&call, 2 * WIDTH)));
    report.fact(format!("The test couldn't look inside your code: {reason}."))
}

fn with_trace(failure: &Failure, time: Duration) -> io::Result<Found> {
    let source = Source::read(Path::new("src"))?;
    let stub = Stub::read();
    let builder = Builder::for_this_test()?;
    let tested = function_of(&failure.call);
    let is_suspect = |function: Piece<'_>| function.name() == tested || !stub.gives(function);
    let patch = failure.report.evidence.patch.as_ref();
    let patch = patch.map(|(wrong, right)| (wrong.as_str(), right.as_str()));
    let mut edits = small_edits(&source, &is_suspect, patch);
    // A line that was handed out is right, although an edit there may get round the mistake.
    edits.retain(|edit| edit.change == Change::NewCase || !stub.gives_line(edit.blamed));

    // Compiling takes most of the time, so both copies are compiled at once.
    let (deepest, edited) = thread::scope(|scope| {
        let edited = scope.spawn(|| builder.edited(&source, &mut edits));
        let deepest = builder.traced(&source).and_then(|program| deepest(&program, failure, time));
        (deepest, edited.join().expect("the builder returns its errors"))
    });
    let (trace, deepest) = deepest?;
    let calls = Call::all(&trace, &source);
    let run = TracedRun { source: &source, stub: &stub, trace: &trace, calls, failure: &deepest };
    let search = || match &edited {
        Ok(program) => repair::search(program, &edits, failure, time),
        Err(_) => Vec::new(),
    };
    let mut findings = weigh::findings(&run, &search);

    let mut report = ending::name_ending(&run);
    if let Some((argument, _)) = run.wrong_argument() {
        report.about_argument(argument.name());
    }
    if let Some(Finding { piece, label, is_doubtful: true, .. }) = findings.first() {
        let line = piece.line();
        report =
            report.fact(format!("Line {line}: {label}. The mistake is there, or leads to it."));
        findings.clear();
    }
    if let Some(first) = findings.first() {
        if let Some(cause) = first.cause {
            if failure.is_crash {
                // More time would not help.
                report.facts.clear();
            }
            report = cause.explain(report);
        }
        report.facts.extend(first.fact.clone());
    }
    report.facts.extend(reach::unreached_child(&run));
    if let Some(question) = left::question_on_restoring(&run) {
        report = report.ask(question);
    }
    if deepest.call != failure.call {
        let call = excerpt(&failure.call, WIDTH);
        report = report.fact(format!("The test's call, {call}, leads to this one."));
    }
    // Only a run on large inputs can tell, and that takes another build.
    let may_have_none = !failure.is_crash
        && !run.calls.iter().any(|call| run.is_recursive(call))
        && source.all(Kind::Function).all(|function| function.own_calls().is_empty());
    if may_have_none && recursion::is_absent(&source, tested, time).unwrap_or(false) {
        report = report.fact("The task asks for a recursion, and the run shows none.");
    }
    let report = with_listing(report, &run, &snippet::draw(&findings));
    Ok((report, findings.first().map(|finding| finding.piece.id())))
}

/// Adds the `code` that is pointed at, and the calls. A grid is drawn, if there is room for it.
fn with_listing(mut report: Report, run: &TracedRun<'_>, code: &str) -> Report {
    let mut drawn = grid::pictures(run).into_iter().fold(report.clone(), Report::figure);
    drawn.evidence.listing = code.to_string() + &story::tell(run, grid::argument(run));
    let text = drawn.to_string();
    if text.lines().count() <= HEIGHT && text.lines().all(|line| display_width(line) <= WIDTH) {
        return drawn;
    }
    report.evidence.listing = code.to_string() + &story::tell(run, None);
    report
}

/// Returns the trace and the failure of the deepest call that goes wrong in the case that failed.
fn deepest(program: &Program, failure: &Failure, time: Duration) -> io::Result<(Trace, Failure)> {
    let messages = supervisor::ask(&program.path(), &Task::Deepest(failure.case), time)?;
    let mut trace = None;
    let mut again = None;
    for message in messages {
        match message {
            Message::Log(log) => trace = Some(Trace::read(&log, "")),
            Message::Failed(failure) => again = Some(failure),
            _ => {}
        }
    }
    let trace = trace.ok_or(io::Error::other("the traced run did not come back"))?;
    match again {
        // The probes have ended it before it could fail in the same way.
        _ if trace.stop.is_some() => Ok((trace, failure.clone())),
        Some(smaller) if smaller.call != failure.call => Ok((trace, smaller)),
        Some(again) if again.report.headings == failure.report.headings => {
            // Only the first run has the true place of a panic.
            let mut report = again.report;
            report.evidence.panic.clone_from(&failure.report.evidence.panic);
            Ok((trace, Failure { report, ..again }))
        }
        _ => Err(io::Error::other("it did something else when it was run again")),
    }
}
