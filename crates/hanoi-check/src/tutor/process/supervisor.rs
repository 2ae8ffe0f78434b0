//! Runs the child within its limits, and turns the way it ended into a report.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{io, thread};

use hanoi_trace::Trace;
use hanoi_trace::json::Json;
use hanoi_trace::process::{self, Clock, Ended, FULL_STACK_WORDS, Limit, OUTPUT_LIMIT};

use super::message::{Failure, Message, TASK_VARIABLE, Task};
use super::transcript::{Transcript, prints};
use crate::tutor::demand::Method;
use crate::tutor::exchange::{PlayedMoves, REPLY_VARIABLE};
use crate::{Mistake, Report};

/// What `cap_memory!` allows, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;

/// How a plain run of the test ended.
pub(crate) struct Judged {
    pub failure: Option<Failure>,
    pub method: Method,
    /// The start of what the last call printed, under a heading.
    pub printed: String,
}

struct Child {
    stdout: Transcript,
    stderr: Transcript,
    ended: Ended,
}

/// Runs `program`, which is this test again, on the student's code as it is.
pub(crate) fn judge(program: &Path, time: Duration) -> io::Result<Judged> {
    let mut child = Child::run(program, &Task::Verdict, time)?;
    let mut calls = Vec::new();
    let mut method = Method::default();
    let mut question = "Is there a loop, or a recursion, that never gets closer to its end? What \
                        changes from one round to the next?"
        .to_string();
    let mut ending = None;
    for message in std::mem::take(&mut child.stdout.messages) {
        match message {
            Message::Call(call) => calls.push(call),
            Message::LimitQuestion(text) => question = text,
            Message::Method(demanded) => method = demanded,
            last => ending = Some(last),
        }
    }
    let failure = match ending {
        Some(Message::Passed) => None,
        Some(Message::Failed(failure)) => Some(failure),
        _ => Some(Failure {
            case: calls.len().saturating_sub(1),
            call: calls.pop().unwrap_or_default(),
            report: child.explain_crash(time, &question),
            is_crash: true,
        }),
    };
    Ok(Judged { failure, method, printed: prints(&child.stdout, &child.stderr) })
}

/// Gives a task to `program`, which is this test built against a copy. Returns all that it said.
pub(crate) fn ask(program: &Path, task: &Task, time: Duration) -> io::Result<Vec<Message>> {
    Ok(Child::run(program, task, time)?.stdout.messages)
}

/// Has `program` trace one case. Returns the trace, its moves, and the report if that case fails.
pub(crate) fn trace(
    program: &Path,
    case: usize,
    time: Duration,
) -> io::Result<(Trace, Option<PlayedMoves>, Option<Report>)> {
    let child = Child::run(program, &Task::Trace(case), time)?;
    let mut traced = None;
    let mut report = None;
    for message in child.stdout.messages {
        match message {
            Message::Traced(moves) => traced = Some(moves),
            Message::Failed(failure) if failure.case == case => report = Some(failure.report),
            _ => {}
        }
    }
    let moves = traced.ok_or(io::Error::other("the traced run did not come back"))?;
    Ok((Trace::read(&child.ended.stdout, &child.ended.stderr), moves, report))
}

impl Child {
    fn run(program: &Path, task: &Task, time: Duration) -> io::Result<Child> {
        let mark = format!("<{:x}>", RandomState::new().hash_one(()));
        let mut command = Command::new(program);
        // The test harness names each test's thread after the test.
        if let Some(test) = thread::current().name().filter(|&name| name != "main") {
            command.args(["--exact", test]);
        }
        command.args(["--nocapture", "--include-ignored"]);
        command
            .env(TASK_VARIABLE, (mark.clone(), task.clone()).encode())
            .env("RUST_BACKTRACE", "0");
        command.env_remove(REPLY_VARIABLE);
        let clock = match task {
            Task::Try { .. } => Clock::FromEachOutput(time),
            _ => Clock::FromFirstOutput(time),
        };
        let ended = process::run(&mut command, clock)?;
        let [stdout, stderr] =
            [&ended.stdout, &ended.stderr].map(|text| Transcript::parse(text, &mark));
        Ok(Child { stdout, stderr, ended })
    }

    fn explain_crash(&mut self, time: Duration, question: &str) -> Report {
        if self.stderr.take_last_words("memory allocation of ") {
            let headline = format!("your code asked for more than {} MiB", MEMORY_LIMIT >> 20);
            return Report::new(Mistake::OutOfMemory, headline).ask(question);
        }
        match self.ended.limit {
            Some(Limit::Time) => {
                Report::new(Mistake::EndlessLoop, format!("no answer within {time:?}"))
                    .fact("On a very slow machine, set HANOI_TIME_LIMIT to more seconds.")
                    .ask(question)
            }
            Some(Limit::Stack) => {
                self.stderr.take_last_words(FULL_STACK_WORDS);
                Report::new(Mistake::OutOfMemory, "the stack is full").ask(
                    "Do the calls go on without end? Or is one variable, such as an array, huge?",
                )
            }
            Some(Limit::Output) => {
                let headline = format!("your code printed more than {} MiB", OUTPUT_LIMIT >> 20);
                Report::new(Mistake::TooMuchOutput, headline).ask(question)
            }
            Some(Limit::Memory) | None => Report::new(
                Mistake::NoResult,
                "the program ended before your function returned",
            )
            .ask("Does your code call `exit` or `abort`? How else could it hand back its answer?"),
        }
    }
}
