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

/// What a probe has seen in a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The [`Piece::id`] of the variable.
    pub variable: usize,
    /// What `Debug` writes for it, if its type has that.
    pub text: Option<String>,
    /// The name that the test has given to this place in memory.
    pub label: Option<String>,
    /// Its address and its size. With its type, they tell whether two variables show one value.
    pub(crate) place: String,
    pub(crate) type_name: String,
    /// If so, its type is not `Copy`.
    pub(crate) needs_drop: bool,
}

/// One step of a run. `seen` has indexes into [`Trace::values`], and any other number is a
/// [`Piece::id`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A function or a closure starts.
    Enter {
        /// Which one.
        function: usize,
        /// The call that was being worked out, if the caller is traced too.
        site: Option<usize>,
        /// Its variables.
        seen: Vec<usize>,
    },
    /// A statement, an arm, a later condition or a round of a loop starts.
    Line {
        /// Which one.
        piece: usize,
        /// The variables before it runs.
        seen: Vec<usize>,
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
        /// `None` also if the type has no `Debug`.
        result: Option<String>,
        /// Its variables at the end.
        seen: Vec<usize>,
    },
}

/// Why the probes ended a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached [`MAX_STEPS`](crate::probe::MAX_STEPS) or [`MAX_LOG`](crate::probe::MAX_LOG).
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
    pub values: Vec<Seen>,
    /// `None` if the run returned or panicked by itself.
    pub stop: Option<Stop>,
    /// The panic that has ended it. A test catches its own, and has to put that here.
    pub panic: Option<Panic>,
    /// The value of the expression that a program was asked to work out.
    pub answer: Option<String>,
}

/// One call in a [`Trace`]. Other calls are given by their index in [`Trace::calls`].
#[derive(Clone, Debug)]
pub struct Call<'a> {
    /// The function, or the closure.
    pub function: Piece<'a>,
    /// Where it was called from, unless the test called it.
    pub site: Option<Piece<'a>>,
    /// Its arguments.
    pub arguments: Vec<Value>,
    /// Whether it came back.
    pub returned: bool,
    /// What it returned, if it did and that can be shown.
    pub result: Option<&'a str>,
    /// What its `&mut` arguments held then.
    pub after: Vec<Value>,
    /// The call that made it.
    pub parent: Option<usize>,
    /// The calls that it made.
    pub children: Vec<usize>,
    /// What it ran itself.
    pub lines: Vec<Piece<'a>>,
    /// Its part of [`Trace::events`], which includes that of its children.
    pub events: Range<usize>,
}

impl Seen {
    /// Returns its label, or else its text.
    pub fn shown(&self) -> Option<&str> {
        self.label.as_deref().or(self.text.as_deref())
    }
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
                (Event::Enter { function, site, .. }, parent) => {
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
                        arguments: function
                            .parameters()
                            .map(|name| self.value(name, event))
                            .collect(),
                        returned: false,
                        result: None,
                        after: Vec::new(),
                        parent,
                        children: Vec::new(),
                        lines: Vec::new(),
                        events: index..self.events.len(),
                    });
                }
                (Event::Line { piece, .. }, Some(call)) => {
                    calls[call].lines.push(source.piece(*piece));
                }
                (Event::Leave { result, .. }, Some(call)) => {
                    let call = &mut calls[call];
                    call.returned = true;
                    call.result = result.as_deref();
                    let lent = call.function.parameters().filter(|name| name.is_lent());
                    call.after = lent.map(|name| self.value(name, event)).collect();
                    call.after.retain(|value| value.text.is_some());
                    call.events.end = index + 1;
                    running = call.parent;
                }
                _ => {}
            }
        }
        calls
    }

    /// Returns what the probes have seen at one of the events.
    pub fn seen<'a>(&'a self, event: &Event) -> impl Iterator<Item = &'a Seen> {
        let indexes = match event {
            Event::Enter { seen, .. } | Event::Line { seen, .. } | Event::Leave { seen, .. } => {
                &seen[..]
            }
            _ => &[],
        };
        indexes.iter().filter_map(|&index| self.values.get(index))
    }

    fn value(&self, parameter: Piece<'_>, event: &Event) -> Value {
        let seen = self.seen(event).find(|seen| seen.variable == parameter.id());
        Value {
            name: parameter.name().to_string(),
            text: seen.and_then(Seen::shown).map(String::from),
        }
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

json!(struct Trace { events, values, stop, panic, answer });
json!(struct Panic { message, file, line });
json!(struct Seen { variable, text, label, place, type_name, needs_drop });
json!(enum Event {
    Enter { function, site, seen },
    Line { piece, seen },
    Moves { variable, piece, is_partial },
    Tested { condition, is_true },
    Note(text),
    Print(text),
    Leave { piece, result, seen },
});
json!(
    enum Stop {
        Steps,
        Depth,
        Input,
    }
);
