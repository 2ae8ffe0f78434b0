//! A test from start to end: the verdict, the look inside, and what is printed.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, panic};

use anstream::{AutoStream, ColorChoice};
use hanoi_cli::text::{excerpt, refusal};
use hanoi_trace::{Kind, Source};
use owo_colors::OwoColorize;

use super::demand::Method;
use super::exam::{Check, Exam};
use super::exchange::{Reply, Request};
use super::inside::{self, snippet};
use super::method::{self, Verdict};
use super::panic::guarded;
use super::process::{child, supervisor};
use super::stale::Rebuilt;
use super::{recording, strictness};
use crate::diagnosis::report::labelled;
use crate::{Mistake, Report};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

/// Runs `check` in a child process. If it fails, prints one report and fails the calling test.
///
/// The child is this same test again, so call it once, and do nothing else in the test.
/// `HANOI_TIME_LIMIT` gives the time limit in seconds. With `off`, `check` runs in this process and
/// without that limit, so that a debugger stops at its breakpoints.
pub fn examine(check: fn(&mut Exam) -> Result<(), Report>) {
    child::take_over_if_asked(check);
    let reply = reply(check).unwrap_or_else(|problem| Reply::Trouble(problem.to_string()));
    reply.write_if_asked();
    let text = match reply {
        Reply::Passed(remarks) | Reply::Unchecked(remarks) => {
            // The test harness hides what a passing test prints, but not what goes to the stream.
            let _ = write!(anstream::stderr(), "{remarks}");
            return;
        }
        Reply::Failed(mistake, report) | Reply::OutOfTime(mistake, report) => {
            report + &walk_command(mistake).unwrap_or_default()
        }
        Reply::Trouble(problem) => format!("error: {problem}\n"),
        // These are only for `hanoi-course`.
        Reply::Recorded(_) | Reply::Strictness(_) | Reply::Table(_) | Reply::Refused(_) => return,
    };

    // Only `print!` is caught by the test harness, so anstream decides but does not write.
    match AutoStream::auto(io::stdout()).current_choice() {
        ColorChoice::AlwaysAnsi => print!("{text}"),
        _ => print!("{}", anstream::adapter::strip_str(&text)),
    }
    // Unlike `panic!`, this adds no message and no backtrace to the report.
    panic::resume_unwind(Box::new(()));
}

fn reply(check: Check) -> io::Result<Reply> {
    let time = match (time_limit()?, Request::received()) {
        (Some(time), _) => time,
        (None, Some(Request::Recording(_) | Request::Strictness)) => DEFAULT_TIME,
        (None, _) => {
            let mut exam = Exam::default();
            let Err(failure) = exam.run(check) else {
                return Ok(results_are_right(&exam.demands.all(), DEFAULT_TIME));
            };
            return Ok(failed(&inside::without_trace(*failure, "HANOI_TIME_LIMIT is off"), ""));
        }
    };
    let rebuilt = Rebuilt::if_needed()?;
    let program = match &rebuilt {
        Some(Rebuilt(program)) => program.path(),
        None => env::current_exe()?,
    };
    match Request::received() {
        Some(Request::Recording(size)) => {
            let recording = guarded(|| recording::record(&program, size, time))?;
            return Ok(Reply::Recorded(Box::new(recording)));
        }
        Some(Request::Strictness) => {
            return guarded(|| strictness::measure(time)).map(Reply::Strictness);
        }
        Some(Request::Verdict) | None => {}
    }
    let judged = supervisor::judge(&program, time).map_err(|error| {
        io::Error::other(format!("the test could not start itself again: {error}"))
    })?;
    match judged.failure {
        None => Ok(results_are_right(&judged.method, time)),
        Some(failure) if failure.report.mistake() == Mistake::EndlessLoop => {
            let (report, _) = inside::look(failure, time);
            Ok(Reply::OutOfTime(report.mistake(), with_help(&report, &judged.printed)))
        }
        Some(failure) => Ok(failed(&inside::look(failure, time).0, &judged.printed)),
    }
}

/// Returns `None` if the limit is off.
fn time_limit() -> io::Result<Option<Duration>> {
    let setting = env::var("HANOI_TIME_LIMIT").unwrap_or_default();
    let seconds = setting.trim().parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    match (setting.trim(), seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())) {
        ("", _) => Ok(Some(DEFAULT_TIME)),
        ("off", _) => Ok(None),
        // A day is as good as for ever, and can be added to the clock.
        (_, Some(time)) => Ok(Some(time.min(Duration::from_secs(86_400)))),
        (text, None) => Err(refusal(
            format!("HANOI_TIME_LIMIT is `{}`", excerpt(text, 20)),
            "set it to seconds, such as 30, or to off",
        )),
    }
}

fn results_are_right(method: &Method, time: Duration) -> Reply {
    match method::judge(method, time) {
        Verdict::AsDemanded => Reply::Passed(note_on_own_tests()),
        Verdict::NoRecursion(report) => failed(&report, ""),
        Verdict::TooManyCalls(failure) => failed(&inside::look_at_calls(failure, time).0, ""),
        Verdict::Unchecked(note) => {
            let note = labelled("note:".bold(), &note);
            Reply::Unchecked(format!("{note}\n{}", note_on_own_tests()))
        }
    }
}

fn failed(report: &Report, printed: &str) -> Reply {
    Reply::Failed(report.mistake(), with_help(report, printed))
}

/// Returns the report, where to turn next, and what the student's code has `printed`.
fn with_help(report: &Report, printed: &str) -> String {
    let readme = format!("{}/README.md", snippet::folder());
    // An instructor may have left the hints out.
    let has_hints =
        fs::read_to_string("README.md").is_ok_and(|text| text.contains("<summary>Hint"));
    let help = match (report.mistake(), has_hints) {
        (Mistake::NotStarted, true) => format!("{readme} has the task and hints"),
        (Mistake::NotStarted, false) => format!("{readme} has the task"),
        (mistake, true) => format!("{readme} has hints; see docs/mistakes.md#{}", mistake.name()),
        (mistake, false) => format!("see docs/mistakes.md#{}", mistake.name()),
    };
    format!("{report}{}\n{printed}{}", labelled("help:".bold(), &help), note_on_own_tests())
}

/// Returns the command that walks through this run. Its path is whole, because cargo does not say
/// in which folder it was started.
fn walk_command(mistake: Mistake) -> Option<String> {
    let course = env::current_dir().ok()?.parent()?.parent()?.to_path_buf();
    let has_wrong_call = !matches!(mistake, Mistake::NotStarted | Mistake::NoRecursion);
    if !has_wrong_call || !course.join("crates/hanoi-course").is_dir() {
        return None;
    }
    let manifest = course.join("Cargo.toml").display().to_string();
    let is_plain = |letter: char| letter.is_alphanumeric() || "/._-".contains(letter);
    let manifest = match manifest.chars().all(is_plain) {
        true => manifest,
        false if cfg!(windows) => format!("\"{manifest}\""),
        false => format!("'{}'", manifest.replace('\'', r"'\''")),
    };
    Some(format!(
        "{} to step through this call, line by line:\n\
         cargo run --manifest-path {manifest} -p hanoi-course -- walk {}\n",
        "look:".bold(),
        snippet::folder()
    ))
}

/// The exercises turn a library's own tests off, so that `cargo test` prints one result.
fn note_on_own_tests() -> String {
    let has_tests = || Ok(Source::read(Path::new("src"))?.all(Kind::Test).next().is_some());
    if !guarded(has_tests).unwrap_or(false) {
        return String::new();
    }
    let note = "this does not run the tests that you wrote; `cargo test --lib` does";
    labelled("note:".bold(), note) + "\n"
}
