//! A call on the stack, and how to fit it into a line.

use std::fmt;

use hanoi_cli::text::shortened;
use unicode_width::UnicodeWidthStr;

/// The columns to which a long value is cut, the mildest first: one that differs from the caller's,
/// and one that does not. Only when all are cut to the last is one left out.
const ROOMS: [(usize, usize); 8] =
    [(usize::MAX, usize::MAX), (120, 60), (80, 40), (48, 24), (40, 12), (24, 8), (12, 3), (8, 3)];

/// A value that is no wider than this is never cut.
const SHORT: usize = 8;

/// A value that is wider than this gives way to its brief form, however much room there is.
const LONG: usize = 40;

/// A piece of a call's text, with the argument that it shows.
type Part<'a> = (String, Option<&'a Variable>);

/// One call on the stack.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The name of what was called.
    pub function: String,
    /// Its parameters, as they are now.
    pub arguments: Vec<Variable>,
    /// Its other variables.
    pub locals: Vec<Variable>,
    /// The index of the line at which it is, or will resume.
    pub line: usize,
    /// Whether it runs, or what it waits for.
    pub state: &'static str,
    /// What it is in the middle of, with the values that are known put in. It may be empty, and
    /// starts with `=` if it is the call's result.
    pub expression: String,
}

/// A variable of one call.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// An argument's name may be left empty.
    pub name: String,
    /// `None` if it has none to show.
    pub value: Option<String>,
    /// What stands for that value where it does not fit, if not its start.
    pub brief: Option<String>,
    /// All of that value, if it says more. It may have several lines.
    pub whole: Option<String>,
    /// What there is to say about that value, such as `moved`. It may be empty.
    pub remark: String,
    /// Whether this step has changed it.
    pub is_changed: bool,
}

impl Variable {
    /// Makes one with no remark, which has not just changed.
    pub fn new(name: &str, value: Option<String>) -> Variable {
        Variable { name: name.to_string(), value, ..Variable::default() }
    }

    /// Returns `name=value (remark)`, with the value cut to `room` columns.
    pub fn text(&self, room: usize) -> String {
        let fitted = |value: &String| match &self.brief {
            Some(brief) if value.width() > room.min(LONG) => brief.clone(),
            _ => shortened(value, room),
        };
        self.with_value(self.value.as_ref().map(fitted))
    }

    /// Returns `name=value (remark)`, with nothing cut.
    pub(crate) fn whole_text(&self) -> String {
        self.with_value(self.whole.clone().or_else(|| self.value.clone()))
    }

    fn with_value(&self, value: Option<String>) -> String {
        let text = match value {
            Some(value) if self.name.is_empty() => value,
            Some(value) => format!("{}={value}", self.name),
            None => self.name.clone(),
        };
        if self.remark.is_empty() { text } else { format!("{text} ({})", self.remark) }
    }

    fn is_among(&self, others: &[Variable]) -> bool {
        others.iter().any(|other| (&other.name, &other.value) == (&self.name, &self.value))
    }
}

impl Frame {
    /// Returns the call within `width` columns. What differs from its `caller` is the last to go.
    pub fn fitted(&self, caller: Option<&Frame>, width: usize) -> String {
        let parts = self.parts(caller, width);
        shortened(&parts.into_iter().map(|(text, _)| text).collect::<String>(), width)
    }

    /// Returns its expression after a space, if that is the call's result and fits into `room`
    /// columns beside the call. Otherwise it returns the empty text.
    pub(crate) fn expression_beside(&self, room: usize) -> String {
        let is_beside = self.expression.starts_with('=') && self.expression.width() < room;
        if is_beside { format!(" {}", self.expression) } else { String::new() }
    }

    /// Returns the pieces of [`Frame::fitted`], each with the argument that it shows.
    pub(crate) fn parts(&self, caller: Option<&Frame>, width: usize) -> Vec<Part<'_>> {
        let callers = caller.map_or(&[][..], |caller| &caller.arguments);
        let is_shared = |argument: &Variable| argument.is_among(callers) && !argument.is_changed;
        let mut kept: Vec<&Variable> = self.arguments.iter().collect();
        loop {
            for (own_room, shared_room) in ROOMS {
                let room = |argument: &Variable| match argument
                    .value
                    .as_ref()
                    .map_or(0, |value| value.width())
                {
                    width if width <= SHORT => width,
                    _ if is_shared(argument) => shared_room,
                    _ => own_room,
                };
                let parts = self.with_only(&kept, &room);
                if parts.iter().map(|(text, _)| text.width()).sum::<usize>() <= width {
                    return parts;
                }
            }
            let spared = |&index: &usize| {
                let length = kept[index].value.as_ref().map_or(0, String::len);
                (length > SHORT, is_shared(kept[index]), length)
            };
            match (0..kept.len()).max_by_key(spared) {
                Some(index) if kept.len() > 1 => _ = kept.remove(index),
                _ => return self.with_only(&kept, &|_| usize::MAX),
            }
        }
    }

    fn with_only<'a>(
        &self,
        kept: &[&'a Variable],
        room: &dyn Fn(&Variable) -> usize,
    ) -> Vec<Part<'a>> {
        let mut parts = vec![(format!("{}(", self.function), None)];
        for (index, &argument) in kept.iter().enumerate() {
            if index > 0 {
                parts.push((", ".to_string(), None));
            }
            parts.push((argument.text(room(argument)), Some(argument)));
        }
        let end = if kept.len() < self.arguments.len() { ", ...)" } else { ")" };
        parts.push((end.to_string(), None));
        parts
    }
}

/// Shows the whole call, as in `search(list=[1, 3], lo=0, hi=2)`.
impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fitted(None, usize::MAX))
    }
}
