//! A test from start to end: the verdict, the look inside, and what is printed.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, panic};

use anstream::{AutoStream, ColorChoice};
use hanoi_trace::{Kind, Source};
use owo_colors::OwoColorize;

use super::exam::{Check, Exam};
use super::inside::{self, snippet};
use super::process::{child, supervisor};
use super::recording;
use super::stale::Rebuilt;
use crate::diagnosis::excerpt::excerpt;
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
    let outcome = verdict(check);
    mention_own_tests();
    let Err(text) = outcome else { return };

    // Only `print!` is caught by the test harness, so anstream decides but does not write.
    match AutoStream::auto(io::stdout()).current_choice() {
        ColorChoice::AlwaysAnsi => print!("{text}"),
        _ => print!("{}", anstream::adapter::strip_str(&text)),
    }
    // Unlike `panic!`, this adds no message and no backtrace to the report.
    panic::resume_unwind(Box::new(()));
}

/// Returns the text of the report, unless the student's code passes.
fn verdict(check: Check) -> Result<(), String> {
    let Some(time) = time_limit()? else {
        let Err(failure) = Exam::default().run(check) else { return Ok(()) };
        return Err(with_help(&inside::without_trace(failure, "HANOI_TIME_LIMIT is off")));
    };
    let cannot_start =
        |error: io::Error| format!("error: the test could not start itself again: {error}\n");
    let rebuilt = Rebuilt::if_needed(time * inside::BUILD_TIME)?;
    let program = match &rebuilt {
        Some(Rebuilt(program)) => program.path(),
        None => env::current_exe().map_err(cannot_start)?,
    };
    if recording::write_if_asked(&program, time).map_err(|error| error.to_string())? {
        return Ok(());
    }
    let run = supervisor::judge(&program, time).map_err(cannot_start)?;
    match run.failure {
        None => {
            run.warnings.iter().for_each(|warning| say_anyway(warning));
            Ok(())
        }
        Some(failure) => {
            let (report, _) = inside::look(failure, time);
            Err(with_help(&report) + &run.printed + &walk_command(&report).unwrap_or_default())
        }
    }
}

/// Returns `None` if the limit is off.
fn time_limit() -> Result<Option<Duration>, String> {
    let setting = env::var("HANOI_TIME_LIMIT").unwrap_or_default();
    let seconds = setting.trim().parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    match (setting.trim(), seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())) {
        ("", _) => Ok(Some(DEFAULT_TIME)),
        ("off", _) => Ok(None),
        // A day is as good as for ever, and can be added to the clock.
        (_, Some(time)) => Ok(Some(time.min(Duration::from_secs(86_400)))),
        (text, None) => Err(format!(
            "error: HANOI_TIME_LIMIT is `{}`\ntip: set it to seconds, such as 30, or to off\n",
            excerpt(text, 20)
        )),
    }
}

/// Returns the report, and where to turn next.
fn with_help(report: &Report) -> String {
    let folder = snippet::folder();
    let help = match report.mistake() {
        Mistake::NotStarted => format!("{folder}/README.md has the task, an example and hints"),
        mistake => format!("{folder}/README.md has hints; see docs/mistakes.md#{}", mistake.name()),
    };
    format!("{report}{}\n", labelled("help:".bold(), &help))
}

/// Returns the command that walks through this run. Its path is whole, because cargo does not say
/// in which folder it was started.
fn walk_command(report: &Report) -> Option<String> {
    let course = env::current_dir().ok()?.parent()?.parent()?.to_path_buf();
    let has_wrong_call = !matches!(report.mistake(), Mistake::NotStarted | Mistake::NoRecursion);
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
fn mention_own_tests() {
    let Ok(source) = Source::read(Path::new("src")) else { return };
    if source.all(Kind::Test).next().is_some() {
        let note = "this does not run the tests that you wrote; `cargo test --lib` does";
        say_anyway(&labelled("note:".bold(), note));
    }
}

/// The test harness hides what a passing test prints, but not what it writes to the stream itself.
fn say_anyway(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}
