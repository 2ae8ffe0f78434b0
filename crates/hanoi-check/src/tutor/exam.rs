//! The handle through which a test calls the student's code.

use std::fmt::{Debug, Display};
use std::{env, fs, io};

use owo_colors::OwoColorize;

use super::panic::{self, Panic};
use super::transcript::Message;
use crate::report::{Evidence, excerpt, labelled};
use crate::{Mistake, Report};

/// One run of an exercise's test. [`examine`](super::examine) makes it.
///
/// `Exam::default()` makes one that runs in this process, with no limits.
#[derive(Debug, Default)]
pub struct Exam {
    /// Frames the messages to the supervisor, if there is one.
    mark: Option<String>,
    last_call: Option<String>,
}

/// Runs `check`, and returns the text of its report if it fails.
pub(super) fn run(
    check: fn(&mut Exam) -> Result<(), Report>,
    mark: Option<String>,
) -> Result<(), String> {
    let mut exam = Exam { mark, ..Exam::default() };
    // Calling the student's code outside `Exam::call` must not leave the child hanging.
    let outcome = panic::catch(|| check(&mut exam)).unwrap_or_else(|panic| Err(panic.into()));
    outcome.map_err(|report| exam.text_of(report))
}

impl Exam {
    /// Runs the student's `code`. Whatever goes wrong until the next call is put down to `shown`.
    ///
    /// # Errors
    ///
    /// If the code panics.
    pub fn call<T>(&mut self, shown: impl Display, code: impl FnOnce() -> T) -> Result<T, Panic> {
        self.last_call = Some(shown.to_string());
        self.send(Message::Call(shown.to_string()));
        panic::catch(code)
    }

    /// Checks that `code`, a call for no disks, returns `right`. Check the other sizes first.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::ZeroDisks`].
    pub fn check_no_disks<T: PartialEq + Debug>(
        &mut self,
        shown: impl Display,
        code: impl FnOnce() -> T,
        right: T,
    ) -> Result<(), Report> {
        let facts = match self.call(shown, code) {
            Ok(answer) if answer == right => return Ok(()),
            Ok(answer) => {
                let answer = excerpt(&format!("{answer:?}"), 60);
                Report::new(Mistake::WrongValue, format!("it returns {answer}, and not {right:?}"))
            }
            Err(panic) => Report::from(panic),
        };
        if facts.mistake() == Mistake::NotStarted {
            return Err(facts);
        }
        Err(facts
            .because(Mistake::ZeroDisks, "it is right from one disk up, but wrong for none")
            .ask("What is there to do for no disks? Which lines of your code run when `n` is 0?"))
    }

    /// Sets the question to ask if a later call runs out of time, memory or output.
    pub fn ask_at_limit(&mut self, question: impl Display) {
        self.send(Message::LimitQuestion(question.to_string()));
    }

    /// Hands in a report now, in case the calls that look for a better one crash.
    pub(super) fn hand_in(&self, report: &Report) {
        if let Some(mark) = &self.mark {
            Message::Failed(self.text_of(report.clone())).send(mark);
        }
    }

    fn text_of(&self, report: Report) -> String {
        finish(report, self.last_call.as_deref())
    }

    fn send(&self, message: Message) {
        if let Some(mark) = &self.mark {
            message.send(mark);
        }
    }
}

/// Returns the report with its call, and with where to turn next.
pub(super) fn finish(report: Report, call: Option<&str>) -> String {
    let folder = folder();
    let help = match report.mistake() {
        Mistake::NotStarted => format!("{folder}/README.md has the task, an example and hints"),
        mistake => {
            format!("{folder}/README.md has hints; see also docs/mistakes.md#{}", mistake.name())
        }
    };
    let report = match call {
        Some(call) if report.mistake() != Mistake::NotStarted => report.for_call(call),
        _ => report,
    };
    let replay = report.evidence().and_then(|moves| save_moves(moves, &folder).ok());
    format!("{report}{}\n{}", labelled("help:".bold(), &help), replay.unwrap_or_default())
}

/// Saves the student's moves, and returns the lines that say how to step through them.
fn save_moves(Evidence { disks, from, to, moves }: &Evidence, folder: &str) -> io::Result<String> {
    // This test is in `target/debug/deps`, or the like.
    let test = env::current_exe()?;
    let target = test.ancestors().nth(3).ok_or(io::ErrorKind::NotFound)?;
    let file = target.join(format!("{}.txt", folder.split('-').next().unwrap_or(folder)));
    let lines: Vec<String> = moves.iter().map(|(from, to)| format!("{from} --> {to}\n")).collect();
    fs::write(&file, lines.concat())?;

    let exercise = env::current_dir()?;
    let path = match exercise.ancestors().nth(2).map(|course| file.strip_prefix(course)) {
        Some(Ok(inside)) => inside.display().to_string().replace('\\', "/"),
        _ => format!("\"{}\"", file.display()),
    };
    Ok(format!(
        "{} to step through your moves, run this in the course's top folder:\n\
         cargo run -p hanoi-check -- --step --disks {disks} --from {from} --to {to} {path}\n",
        "look:".bold()
    ))
}

/// Returns the name of the exercise's folder, in which cargo runs its test.
fn folder() -> String {
    let path = env::current_dir().unwrap_or_default();
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
