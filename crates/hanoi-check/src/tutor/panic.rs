//! A panic in the student's code, and the report for it.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::report::excerpt;
use crate::{Mistake, Report};

/// The student's code panicked. `?` turns this into a [`Report`].
#[derive(Clone, Debug, Default)]
pub struct Panic {
    message: String,
    /// The file and the line.
    place: String,
}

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
            let place = info.location().map(|at| {
                match at.file().replace('\\', "/").contains("/library/") {
                    // A line of Rust's own source would be no help.
                    true => "a call of a standard function, such as `pow`".to_string(),
                    false => format!("{}:{}", at.file(), at.line()),
                }
            });
            CAUGHT.set(Some(Panic { message: message.into(), place: place.unwrap_or_default() }));
        }));
    });
    let was_catching = CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(code));
    CATCHING.set(was_catching);
    outcome.map_err(|_| CAUGHT.take().unwrap_or_default())
}

impl Panic {
    /// Reports this as a plain panic, with a question of the exercise's own.
    ///
    /// Use it where a subtraction that goes below zero need not mean a missing base case.
    /// A `todo!()` is still reported as not started.
    pub fn ask(self, question: impl Display) -> Report {
        let Panic { message, place } = self;
        match message.strip_prefix("not yet implemented") {
            Some(task) => {
                let task = task.strip_prefix(": ").filter(|it| it.starts_with(char::is_alphabetic));
                let task = task.unwrap_or("replace the whole `todo!(...)` with your answer");
                Report::new(Mistake::NotStarted, format!("your task is to {}", excerpt(task, 200)))
                    .fact(format!("Write your code in place of the `todo!()` at {place}."))
            }
            None => Report::new(Mistake::Panic, format!("your code panicked at {place}"))
                .fact(format!("The message was: {}", excerpt(&message, 200)))
                .ask(question),
        }
    }

    /// Whether an unsigned number went below zero, as `n - 1` does once `n` is 0.
    pub(super) fn is_underflow(&self) -> bool {
        self.message == "attempt to subtract with overflow"
    }
}

impl From<Panic> for Report {
    fn from(panic: Panic) -> Report {
        if panic.is_underflow() {
            return endless_recursion(format!(
                "At {} a subtraction went below 0, which an unsigned number can't do.",
                panic.place
            ));
        }
        panic.ask("Which values reach that line in this call? `dbg!(...)` shows them here.")
    }
}

pub(super) fn endless_recursion(evidence: impl Display) -> Report {
    Report::new(Mistake::EndlessRecursion, "the calls never reach a base case").fact(evidence).ask(
        "For which size does your function answer without calling itself? Does every call get \
         closer to that size, and never skip it?",
    )
}
