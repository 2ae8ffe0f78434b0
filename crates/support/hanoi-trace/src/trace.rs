//! What a run did. It names pieces by their numbers, so that it can pass between processes.

use std::fmt;
use std::ops::Range;

use crate::json;
use crate::source::{Piece, Source};

/// The name of a parameter, and what it held as `Debug` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    /// The parameter.
    pub name: String,
    /// `None` if its type has no `Debug`.
    pub text: Option<String>,
}

/// One step of a run. Each number is a [`Piece::id`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A function starts.
    Enter {
        /// The function.
        function: usize,
        /// The call that was being worked out, if the caller is traced too.
        site: Option<usize>,
        /// Its arguments.
        arguments: Vec<Value>,
    },
    /// A statement, an arm or a round of a loop starts.
    Line(usize),
    /// The test has seen something happen.
    Note(String),
    /// The innermost function returns.
    Leave {
        /// `None` if the type has no `Debug`.
        result: Option<String>,
        /// What its `&mut` arguments now hold.
        after: Vec<Value>,
    },
}

/// Why the probes ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It took more than [`MAX_STEPS`](crate::probe::MAX_STEPS).
    Steps,
    /// More than [`MAX_DEPTH`](crate::probe::MAX_DEPTH) calls were waiting.
    Depth,
    /// It was about to read standard input.
    Input,
}

/// All that a run did, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The steps.
    pub events: Vec<Event>,
    /// `None` if the run returned or panicked by itself.
    pub stop: Option<Stop>,
}

/// One call in a [`Trace`]. Other calls are given by their index in [`Trace::calls`].
#[derive(Clone, Debug)]
pub struct Call<'a> {
    /// The function.
    pub function: Piece<'a>,
    /// Where it was called from, unless the test called it.
    pub site: Option<Piece<'a>>,
    /// Its arguments.
    pub arguments: &'a [Value],
    /// Whether it came back.
    pub returned: bool,
    /// What it returned, if it did and that can be shown.
    pub result: Option<&'a str>,
    /// What its `&mut` arguments held then.
    pub after: &'a [Value],
    /// The call that made it.
    pub parent: Option<usize>,
    /// The calls that it made.
    pub children: Vec<usize>,
    /// What it ran itself.
    pub lines: Vec<Piece<'a>>,
    /// Its part of [`Trace::events`], which includes that of its children.
    pub events: Range<usize>,
}

impl Call<'_> {
    /// Returns the `&mut` arguments that the call has changed, as it left them.
    pub fn changed(&self) -> impl Iterator<Item = &Value> {
        self.after.iter().filter(|value| !self.arguments.contains(value))
    }
}

/// Shows the function and its arguments, as in `hanoi(n=2, fr=1, to=3, h=2)`.
impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: Vec<String> = self.arguments.iter().map(Value::to_string).collect();
        write!(f, "{}({})", self.function.name(), arguments.join(", "))
    }
}

/// Shows `name=value`, or only the name.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.text {
            Some(text) => write!(f, "{}={text}", self.name),
            None => write!(f, "{}", self.name),
        }
    }
}

impl Trace {
    /// Returns the calls in the order in which they started. `source` is what was traced.
    pub fn calls<'a>(&'a self, source: &'a Source) -> Vec<Call<'a>> {
        let mut calls: Vec<Call<'a>> = Vec::new();
        let mut running: Option<usize> = None;
        for (index, event) in self.events.iter().enumerate() {
            match (event, running) {
                (Event::Enter { function, site, arguments }, parent) => {
                    let function = source.piece(*function);
                    let site = site.map(|site| source.piece(site));
                    let mut site = site.filter(|site| site.name() == function.name());
                    running = Some(calls.len());
                    if let Some(parent) = parent {
                        calls[parent].children.extend(running);
                        // As in `map(helper)`, where the library makes the call.
                        site = site.or(calls[parent].lines.last().copied());
                    }
                    calls.push(Call {
                        function,
                        site,
                        arguments,
                        returned: false,
                        result: None,
                        after: &[],
                        parent,
                        children: Vec::new(),
                        lines: Vec::new(),
                        events: index..self.events.len(),
                    });
                }
                (Event::Line(piece), Some(call)) => calls[call].lines.push(source.piece(*piece)),
                (Event::Leave { result, after }, Some(call)) => {
                    let call = &mut calls[call];
                    call.returned = true;
                    call.result = result.as_deref();
                    call.after = after;
                    call.events.end = index + 1;
                    running = call.parent;
                }
                _ => {}
            }
        }
        calls
    }

    /// Returns the notes that were made while `call` ran.
    pub fn notes(&self, call: &Call<'_>) -> Vec<&str> {
        let mut notes = Vec::new();
        for event in &self.events[call.events.clone()] {
            if let Event::Note(note) = event {
                notes.push(note.as_str());
            }
        }
        notes
    }
}

json!(struct Trace { events, stop });
json!(struct Value { name, text });
json!(enum Event { Enter { function, site, arguments }, Line(piece), Note(text), Leave { result, after } });
json!(
    enum Stop {
        Steps,
        Depth,
        Input,
    }
);
