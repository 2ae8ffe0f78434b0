//! What a run did. It names pieces by their numbers, so that it can pass between processes.

use crate::json;
use crate::memory::{Memory, Value};
use crate::source::Piece;

/// What a probe has seen in a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The [`Piece::id`](crate::Piece::id) of the variable.
    pub variable: usize,
    /// Where its value is in the memory.
    pub(crate) place: usize,
    /// The name that the test has given to this place.
    pub label: Option<String>,
    /// If so, its type is not `Copy`.
    pub(crate) needs_drop: bool,
}

/// What the probes have seen at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    /// The time of the memory.
    pub time: usize,
    /// The variables of the running call, as far as rustc allows a look at them.
    pub seen: Vec<Seen>,
}

/// One step of a run. It names each piece by its [`Piece::id`](crate::Piece::id).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A function or a closure starts.
    Enter {
        /// Which one.
        function: usize,
        /// The call that was being worked out, if the caller is traced too.
        site: Option<usize>,
        /// Its variables.
        sight: Sight,
    },
    /// A statement, an arm, a later condition or a round of a loop starts.
    Line {
        /// Which one.
        piece: usize,
        /// The variables before it runs.
        sight: Sight,
    },
    /// What runs now moves a variable, as the compiler has found.
    Moves {
        /// The variable.
        variable: usize,
        /// Where it is moved.
        piece: usize,
        /// Whether only a part of it is.
        is_partial: bool,
    },
    /// The condition of an `if` or a `while` has been worked out.
    Tested {
        /// The condition.
        condition: usize,
        /// Its value.
        is_true: bool,
    },
    /// The test has seen something happen.
    Note(String),
    /// The program has printed this, on either of its outputs.
    Print(String),
    /// The innermost call returns.
    Leave {
        /// What gave the result, if a probe has seen that.
        piece: Option<usize>,
        /// Where that result is in the memory.
        result: Option<usize>,
        /// Its variables at the end.
        sight: Sight,
    },
}

/// Why the probes ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached [`MAX_STEPS`](crate::probe::MAX_STEPS), or a limit on its values.
    Steps,
    /// More than [`MAX_DEPTH`](crate::probe::MAX_DEPTH) calls were waiting.
    Depth,
    /// It was about to read standard input.
    Input,
}

/// A panic, as it has reported itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panic {
    /// What it says.
    pub message: String,
    /// Its file, which may be one of Rust's own.
    pub file: String,
    /// Its line in that file.
    pub line: usize,
}

/// All that a run did, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The steps.
    pub events: Vec<Event>,
    /// The values that they have seen.
    pub memory: Memory,
    /// `None` if the run returned or panicked by itself.
    pub stop: Option<Stop>,
    /// The panic that has ended it. A test catches its own, and has to put that here.
    pub panic: Option<Panic>,
    /// The ids of the functions that a program has run on other threads, where they have no steps.
    pub on_other_threads: Vec<usize>,
    /// Where the value is of the expression that a program was asked to work out.
    pub(crate) answer: Option<usize>,
}

impl Event {
    /// Returns what the probes have seen, if they have looked.
    pub fn sight(&self) -> Option<&Sight> {
        match self {
            Event::Enter { sight, .. } | Event::Line { sight, .. } | Event::Leave { sight, .. } => {
                Some(sight)
            }
            _ => None,
        }
    }
}

impl Trace {
    /// Returns the variables that have been seen at one of the events, with their values.
    pub fn seen<'a>(
        &'a self,
        event: &'a Event,
    ) -> impl Iterator<Item = (&'a Seen, Option<Value<'a>>)> {
        event.sight().into_iter().flat_map(|sight| {
            sight.seen.iter().map(|seen| (seen, Value::new(&self.memory, seen.place, sight.time)))
        })
    }

    /// Returns what has been seen of one `variable` at this event.
    pub fn seen_of<'a>(
        &'a self,
        variable: Piece<'_>,
        event: &'a Event,
    ) -> Option<(&'a Seen, Option<Value<'a>>)> {
        self.seen(event).find(|(seen, _)| seen.variable == variable.id())
    }

    /// Returns the value of the expression that a program was asked to work out.
    pub fn answer(&self) -> Option<Value<'_>> {
        Value::new(&self.memory, self.answer?, self.memory.now())
    }

    /// Returns all that the program has printed.
    pub fn printed(&self) -> String {
        let mut printed = String::new();
        for event in &self.events {
            if let Event::Print(text) = event {
                printed += text;
            }
        }
        printed
    }
}

json!(struct Trace { events, memory, stop, panic, on_other_threads, answer });
json!(struct Panic { message, file, line });
json!(struct Seen { variable, place, label, needs_drop });
json!(struct Sight { time, seen });
json!(enum Event {
    Enter { function, site, sight },
    Line { piece, sight },
    Moves { variable, piece, is_partial },
    Tested { condition, is_true },
    Note(text),
    Print(text),
    Leave { piece, result, sight },
});
json!(
    enum Stop {
        Steps,
        Depth,
        Input,
    }
);
