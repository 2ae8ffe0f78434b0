//! The calls of a run, each with what it was given and what it gave.

use std::fmt;
use std::ops::Range;

use crate::memory::{CELL, Style, Value, change, written};
use crate::probe::MAX_VALUE;
use crate::source::{Piece, Source};
use crate::trace::{Event, Trace};

/// What a call is given for one of its parameters.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    /// The parameter.
    pub parameter: Piece<'a>,
    /// `None` if it can't be shown.
    pub value: Option<Value<'a>>,
    /// The name that the test has given to its place in memory.
    pub label: Option<&'a str>,
}

/// One call in a [`Trace`]. Other calls are given by their index in [`Call::all`].
#[derive(Clone, Debug)]
pub struct Call<'a> {
    /// The function, or the closure.
    pub function: Piece<'a>,
    /// Where it was called from, unless the test called it.
    pub site: Option<Piece<'a>>,
    /// Its arguments.
    pub arguments: Vec<Argument<'a>>,
    /// Whether it came back.
    pub returned: bool,
    /// What it returned, if it did and that can be shown.
    pub result: Option<Value<'a>>,
    /// What its `&mut` arguments held then, and any `&` behind which a cell has changed.
    pub after: Vec<Argument<'a>>,
    /// The call that made it.
    pub parent: Option<usize>,
    /// The calls that it made.
    pub children: Vec<usize>,
    /// What it ran itself.
    pub lines: Vec<Piece<'a>>,
    /// Its part of [`Trace::events`], which includes that of its children.
    pub events: Range<usize>,
}

impl<'a> Argument<'a> {
    /// Returns the name of its parameter.
    pub fn name(&self) -> &'a str {
        self.parameter.name()
    }

    /// Returns its label, or else its value in this style.
    pub fn text(&self, style: Style) -> Option<String> {
        let value = || Some(written(self.value?, style, MAX_VALUE));
        self.label.map(String::from).or_else(value)
    }

    /// Returns what it refers to at a later `time`, if it is a `&mut`. A `&` counts only if that
    /// has changed, which takes a run that `has_cells`.
    fn at(&self, time: usize, has_cells: bool) -> Option<Argument<'a>> {
        let value = self.value?;
        let later = |referred: Value<'a>| Argument { value: Some(referred.at(time)), ..*self };
        match self.parameter.is_reference() {
            // The probe has looked through a reference that the source spells out.
            true if self.parameter.is_lent() => Some(later(value)),
            true => Some(later(value)).filter(|after| has_cells && after != self),
            false => value
                .children()
                .next()
                .filter(|_| value.type_name().starts_with("&mut "))
                .map(later),
        }
    }
}

/// A place that has a label is the same one, whatever it holds.
impl PartialEq for Argument<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.label) == (other.name(), other.label)
            && (self.label.is_some() || self.value == other.value)
    }
}

/// Shows `name=value`, or only the name.
impl fmt::Display for Argument<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text(Style::Outline) {
            Some(text) => write!(f, "{}={text}", self.name()),
            None => write!(f, "{}", self.name()),
        }
    }
}

impl<'a> Call<'a> {
    /// Returns the calls of a trace in the order in which they started. `source` is what was traced.
    pub fn all(trace: &'a Trace, source: &'a Source) -> Vec<Call<'a>> {
        let mut calls: Vec<Call<'a>> = Vec::new();
        let mut running: Option<usize> = None;
        let has_cells = trace.memory.types.iter().any(|name| name.starts_with(CELL));
        for (index, event) in trace.events.iter().enumerate() {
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
                    let argument = |parameter: Piece<'a>| {
                        let seen = trace.seen_of(parameter, event);
                        let label = seen.and_then(|(seen, _)| seen.label.as_deref());
                        Argument { parameter, value: seen.and_then(|(_, value)| value), label }
                    };
                    calls.push(Call {
                        function,
                        site,
                        arguments: function.parameters().map(argument).collect(),
                        returned: false,
                        result: None,
                        after: Vec::new(),
                        parent,
                        children: Vec::new(),
                        lines: Vec::new(),
                        events: index..trace.events.len(),
                    });
                }
                (Event::Line { piece, .. }, Some(call)) => {
                    calls[call].lines.push(source.piece(*piece));
                }
                (Event::Leave { result, sight, .. }, Some(call)) => {
                    let call = &mut calls[call];
                    call.returned = true;
                    call.result =
                        result.and_then(|place| Value::new(&trace.memory, place, sight.time));
                    call.after.extend(
                        call.arguments.iter().filter_map(|one| one.at(sight.time, has_cells)),
                    );
                    call.events.end = index + 1;
                    running = call.parent;
                }
                _ => {}
            }
        }
        calls
    }

    /// Returns each argument that the call has changed: as it found it, and as it left it.
    pub fn changed(&self) -> impl Iterator<Item = (&Argument<'a>, &Argument<'a>)> {
        self.arguments.iter().filter_map(|before| {
            let after = self.after.iter().find(|after| after.parameter == before.parameter)?;
            (before != after).then_some((before, after))
        })
    }

    /// Says what it has left in the arguments that it has changed, in about `width` bytes for each.
    pub fn leaves(&self, width: usize) -> Vec<String> {
        let text = |(before, after): (&Argument<'a>, &Argument<'a>)| {
            Some(change(after.name(), before.value, after.value?, width))
        };
        self.changed().filter_map(text).collect()
    }

    /// Returns whether its result is written as this `text`.
    pub fn returns(&self, text: &str) -> bool {
        self.result.is_some_and(|result| written(result, Style::Debug, text.len() + 1) == text)
    }

    /// Returns the notes that were made while it ran.
    pub fn notes(&self, trace: &'a Trace) -> Vec<&'a str> {
        let mut notes = Vec::new();
        for event in &trace.events[self.events.clone()] {
            if let Event::Note(note) = event {
                notes.push(note.as_str());
            }
        }
        notes
    }
}

/// Shows the function and its arguments, as in `hanoi(n=2, fr=1, to=3, h=2)`.
impl fmt::Display for Call<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments: Vec<String> = self.arguments.iter().map(Argument::to_string).collect();
        write!(f, "{}({})", self.function.name(), arguments.join(", "))
    }
}
