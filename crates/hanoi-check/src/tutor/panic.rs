//! A panic in the student's code, and the report for it.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::{io, thread};

use hanoi_cli::text::excerpt;

use crate::diagnosis::report::{Panic, WIDTH};
use crate::{Mistake, Report};

/// The question for a wrong value.
pub(super) const ON_PAPER: &str =
    "Work this call out on paper. At which step does your code do something else?";

/// How much of a failed assertion's message is shown.
const ASSERTION_LINES: usize = 6;

/// Source is read by a recursion as deep as its expressions, and a test's own stack is small.
const READING_STACK: usize = 64 << 20;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

/// Runs `code`. If it panics, nothing is printed, and the panic is returned.
pub(super) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Panic> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !CATCHING.get() {
                return usual_hook(info);
            }
            let payload = info.payload();
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
            CAUGHT.set(info.location().map(|at| Panic {
                message: message.into(),
                file: at.file().replace('\\', "/"),
                place: (at.line() as usize, at.column() as usize),
            }));
        }));
    });
    let was_catching = CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(code));
    CATCHING.set(was_catching);
    outcome.map_err(|_| CAUGHT.take().unwrap_or_default())
}

/// Runs the tutor's own `work` on the student's source. A panic in it becomes an error, so that a
/// fault of the tutor's never changes a verdict.
pub(super) fn guarded<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    // A child process learns from the thread's name which test to run.
    let name = thread::current().name().unwrap_or("main").to_string();
    let builder = thread::Builder::new().name(name).stack_size(READING_STACK);
    let outcome = thread::scope(|scope| {
        builder.spawn_scoped(scope, || catch(work)).map(|thread| thread.join())
    });
    match outcome? {
        Ok(Ok(result)) => result,
        Ok(Err(Panic { message, .. })) => {
            Err(io::Error::other(format!("the test has a fault ({})", excerpt(&message, 60))))
        }
        Err(_) => Err(io::Error::other("the test has a fault")),
    }
}

impl Panic {
    /// Reports this with a question of the exercise's own. A `todo!()` is reported as not started.
    pub fn ask(self, question: impl Display) -> Report {
        let mut report = match self.message.strip_prefix("not yet implemented") {
            Some(task) => {
                let task =
                    task.strip_prefix(": ").filter(|task| task.starts_with(char::is_alphabetic));
                let task = task.unwrap_or("replace the whole `todo!(...)` with your answer");
                Report::new(Mistake::NotStarted, format!("your task is to {}", excerpt(task, 200)))
            }
            None => {
                let headline = format!("your code panicked: {}", excerpt(&self.message, 140));
                Report::new(Mistake::Panic, headline).ask(question)
            }
        };
        report.evidence.panic = Some(self);
        report
    }

    /// Whether a subtraction has overflowed, as it does when an unsigned number goes below 0.
    pub(super) fn is_in_subtraction(&self) -> bool {
        self.message == "attempt to subtract with overflow"
    }

    /// Reports a panic outside the student's code. An `assert_eq!` of the test's is a wrong value.
    pub(super) fn in_test(self) -> Report {
        let message = anstream::adapter::strip_str(&self.message).to_string();
        if !message.starts_with("assertion") {
            return self.into();
        }
        let lines = message.lines().filter(|line| !line.is_empty()).take(ASSERTION_LINES);
        let lines: Vec<String> = lines.map(|line| excerpt(line, WIDTH)).collect();
        Report::new(Mistake::WrongValue, "the result is not what the test expects")
            .figure(lines.join("\n"))
            .ask(ON_PAPER)
    }
}

impl From<Panic> for Report {
    fn from(panic: Panic) -> Report {
        let question = if panic.is_in_subtraction() {
            "A `usize` or a `u32` can't go below 0. Which values reach this subtraction, and does \
             your code check them before it?"
        } else {
            "Which values reach the line that panics? Does your code expect all of them?"
        };
        panic.ask(question)
    }
}
