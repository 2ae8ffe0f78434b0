//! Runs the child within its limits, and turns the way it ended into a report.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use owo_colors::OwoColorize;

use super::child::MARK_VARIABLE;
use super::transcript::Transcript;
use super::{exam, memory, panic};
use crate::report::{WIDTH, excerpt};
use crate::{Mistake, Report};

const DEFAULT_SECONDS: f64 = 5.0;

/// For each of stdout and stderr. Far more than a print in every call comes to.
const OUTPUT_LIMIT: usize = 16 << 20;

/// How many of the student's printed lines a report shows.
const SHOWN_LINES: usize = 4;

/// What the standard library prints on stderr as it aborts a process.
const OUT_OF_STACK: &str = "has overflowed its stack";
const OUT_OF_MEMORY: &str = "memory allocation of ";

/// Why the supervisor stopped the child.
#[derive(Clone, Copy)]
enum Limit {
    Time(Duration),
    Output,
}

/// Returns the text of the report, unless the child says that the student's code has passed.
pub(super) fn run(time_setting: Option<&str>) -> Result<(), String> {
    let time_limit = time_limit(time_setting)?;
    let mark = format!("<{:x}>", RandomState::new().hash_one(()));
    let (streams, limit) = run_child(&mark, time_limit)
        .map_err(|error| format!("error: the test could not start itself again: {error}\n"))?;
    let [stdout, mut stderr] = streams.map(|stream| Transcript::parse(&stream, &mark));
    if stdout.passed {
        return Ok(());
    }

    let report = stdout.report.clone().unwrap_or_else(|| {
        let report = explain_crash(&mut stderr, limit);
        exam::finish(report, stderr.last_call.as_deref().or(stdout.last_call.as_deref()))
    });
    Err(report + &prints(&stdout.printed, &stderr.printed))
}

fn time_limit(setting: Option<&str>) -> Result<Duration, String> {
    let text = setting.map(str::trim).filter(|text| !text.is_empty());
    let seconds = text.map_or(Ok(DEFAULT_SECONDS), str::parse).ok().filter(|&it| it > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or_else(|| {
        let text = excerpt(text.unwrap_or_default(), 20);
        format!(
            "error: HANOI_TIME_LIMIT is `{text}`\ntip: set it to seconds, such as 30, or to off\n"
        )
    })
}

/// Runs this test again in a child, and returns its stdout and stderr once it has gone.
fn run_child(mark: &str, time_limit: Duration) -> io::Result<([Vec<u8>; 2], Option<Limit>)> {
    let mut command = Command::new(env::current_exe()?);
    // The test harness names each test's thread after the test.
    if let Some(test) = thread::current().name().filter(|&name| name != "main") {
        command.args(["--exact", test]);
    }
    command.args(["--nocapture", "--include-ignored"]);
    command.env(MARK_VARIABLE, mark).env("RUST_BACKTRACE", "0");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;

    let (sender, receiver) = mpsc::channel();
    let pipes: [Box<dyn Read + Send>; 2] = [
        Box::new(child.stdout.take().expect("stdout is piped")),
        Box::new(child.stderr.take().expect("stderr is piped")),
    ];
    for (index, mut pipe) in pipes.into_iter().enumerate() {
        let sender = sender.clone();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = pipe.by_ref().take(OUTPUT_LIMIT as u64).read_to_end(&mut bytes);
            // The pipe goes along, and so stays open: closing it would make `println!` panic.
            let _ = sender.send((index, bytes, pipe));
        });
    }

    // A stream ends when the child does, or at the output limit.
    let start = Instant::now();
    let first = receiver.recv_timeout(time_limit).ok();
    let limit = match &first {
        None => Some(Limit::Time(time_limit)),
        Some((_, bytes, _)) => (bytes.len() == OUTPUT_LIMIT).then_some(Limit::Output),
    };
    child.kill()?;
    child.wait()?;

    // A process that the student's code started could hold a pipe open, so don't wait for ever.
    let grace = time_limit.saturating_sub(start.elapsed()).max(Duration::from_secs(2));
    let rest = std::iter::from_fn(|| receiver.recv_timeout(grace).ok());
    let mut streams = [Vec::new(), Vec::new()];
    for (index, bytes, _) in first.into_iter().chain(rest).take(2) {
        streams[index] = bytes;
    }
    Ok((streams, limit))
}

/// Also takes the standard library's last words out of `stderr`: they aren't the student's prints.
fn explain_crash(stderr: &mut Transcript, limit: Option<Limit>) -> Report {
    let mut ended_with = |words: &str| {
        let Some(place) = stderr.printed.rfind(words) else { return false };
        stderr.printed.truncate(stderr.printed[..place].rfind('\n').unwrap_or(0));
        true
    };
    let (out_of_stack, out_of_memory) = (ended_with(OUT_OF_STACK), ended_with(OUT_OF_MEMORY));
    let question = stderr.limit_question.as_deref().unwrap_or(
        "Is there a loop, or a recursion, that never gets closer to its end? What changes from \
         one round to the next?",
    );

    match limit {
        _ if out_of_stack => {
            panic::endless_recursion("The calls went on until the stack was full.")
        }
        _ if out_of_memory => {
            let headline = format!("your code asked for more than {} MiB", memory::LIMIT >> 20);
            Report::new(Mistake::OutOfMemory, headline).ask(question)
        }
        Some(Limit::Time(time)) => {
            Report::new(Mistake::EndlessLoop, format!("no answer within {time:?}"))
                .fact("On a very slow machine, set HANOI_TIME_LIMIT to more seconds.")
                .ask(question)
        }
        Some(Limit::Output) => {
            let headline = format!("your code printed more than {} MiB", OUTPUT_LIMIT >> 20);
            Report::new(Mistake::TooMuchOutput, headline).ask(question)
        }
        None => Report::new(Mistake::NoResult, "the program ended before your function returned")
            .ask("Does your code call `exit` or `abort`? How else could it hand back its answer?"),
    }
}

/// Returns the first few lines that the student's code printed.
fn prints(stdout: &str, stderr: &str) -> String {
    let [stdout, stderr] = [stdout, stderr].map(|text| text.lines().collect::<Vec<&str>>());
    let total = stdout.len() + stderr.len();
    let label = match total {
        0 => return String::new(),
        1..=SHOWN_LINES => "your code printed:".to_string(),
        _ => format!("your code printed {total} lines, starting with:"),
    };
    // A flood on one stream must not hide the other.
    let from_stdout = SHOWN_LINES - stderr.len().min(SHOWN_LINES / 2);
    let shown = stdout.iter().take(from_stdout).chain(&stderr).take(SHOWN_LINES);
    let lines = shown.map(|line| format!("  {}\n", excerpt(line, WIDTH - 2)));
    format!("{}\n{}", label.bold(), lines.collect::<String>())
}
