//! One value at one moment.

use std::collections::HashSet;
use std::ops::Range;
use std::{fmt, iter, ptr};

use super::store::{Memory, Part};
use crate::probe::Shape;

/// The names of `Cell`, `RefCell` and their like start with this.
pub(crate) const CELL: &str = "core::cell::";

/// A value, or a part of one, as it is at one time.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    memory: &'a Memory,
    place: usize,
    time: usize,
}

static UNSEEN: Part = Part {
    shape: Shape::Unknown,
    text: String::new(),
    names: Vec::new(),
    children: Vec::new(),
    left_out: 0,
    bytes: 0..0,
    own_text: String::new(),
    is_old: false,
};

impl<'a> Value<'a> {
    /// Returns what is at this `place` of the memory at this `time`, unless that can't be shown.
    pub fn new(memory: &'a Memory, place: usize, time: usize) -> Option<Value<'a>> {
        Some(Value { memory, place, time }).filter(|value| value.shape() != Shape::Unknown)
    }

    pub(super) fn part(self) -> &'a Part {
        self.memory.get(self.place, self.time).map_or(&UNSEEN, |(_, part)| part)
    }

    /// Returns what its place holds at another time.
    #[must_use]
    pub fn at(self, time: usize) -> Value<'a> {
        Value { time, ..self }
    }

    pub(super) fn is_same_look(self, other: Value<'_>) -> bool {
        ptr::eq(self.memory, other.memory) && (self.place, self.time) == (other.place, other.time)
    }

    /// Returns a number for its address and its type. It is the same however the value is reached.
    pub fn id(self) -> usize {
        self.place
    }

    /// Returns what kind of value it is.
    pub fn shape(self) -> Shape {
        self.part().shape
    }

    /// Returns the name of its struct or its variant, or a number's digits, or a text's letters.
    pub fn text(self) -> &'a str {
        &self.part().text
    }

    /// Returns the name of its type, as the compiler has it. It may be empty.
    pub fn type_name(self) -> &'a str {
        self.memory.type_name(self.place)
    }

    /// Returns whether it is a `Cell` or a `RefCell`, which can change behind a `&`.
    pub fn is_cell(self) -> bool {
        self.type_name().starts_with(CELL)
    }

    /// Returns how many of its items, or of a text's bytes, lie past the limit of a look.
    pub fn left_out(self) -> usize {
        self.part().left_out
    }

    /// Returns the addresses of a list's items, or of a text's bytes. It is `0..0` if there are none.
    pub fn bytes(self) -> Range<usize> {
        self.part().bytes.clone()
    }

    /// Returns its items or its fields. Those of a map are a key, its value, and so on.
    pub fn children(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator {
        self.part().children.iter().map(move |&place| Value { place, ..self })
    }

    /// Returns its fields with their names. Where they have none, the names are empty.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        self.part().names.iter().map(String::as_str).chain(iter::repeat("")).zip(self.children())
    }

    /// Returns the field that has this name or this number.
    pub fn field(self, name: &str) -> Option<Value<'a>> {
        match name.parse() {
            Ok(number) => self.children().nth(number),
            Err(_) => self.fields().find(|&(own, _)| own == name).map(|(_, field)| field),
        }
    }

    /// Returns a map's keys with their values, or each item of a set with itself. A hash has no
    /// order of its own, so its entries are sorted.
    pub fn entries(self) -> Vec<(Value<'a>, Value<'a>)> {
        let children: Vec<Value<'a>> = self.children().collect();
        let each = if self.shape() == Shape::Map { 2 } else { 1 };
        let mut entries: Vec<(Value<'a>, Value<'a>)> =
            children.chunks_exact(each).map(|entry| (entry[0], entry[each - 1])).collect();
        if !self.type_name().starts_with("alloc::collections::btree") {
            let rank = |part: Value<'a>| (part.text().parse::<i128>().ok(), part.text());
            entries.sort_by_cached_key(|(key, _)| Vec::from_iter(key.parts().map(rank)));
        }
        entries
    }

    /// Returns what it leads to, if it is a reference, a `Box` or an `Rc`.
    #[must_use]
    pub fn target(self) -> Value<'a> {
        self.through(&[Shape::Pointer])
    }

    /// Like [`Value::target`], but it also goes through `Some` and `RefCell`.
    #[must_use]
    pub fn inner(self) -> Value<'a> {
        self.through(&[Shape::Pointer, Shape::Wrapper])
    }

    fn through(mut self, shapes: &[Shape]) -> Value<'a> {
        while let Some(child) = self.children().next().filter(|_| shapes.contains(&self.shape())) {
            self = child;
        }
        self
    }

    /// Returns itself and all parts that it leads to, each of them once.
    pub fn parts(self) -> impl Iterator<Item = Value<'a>> {
        let mut reached = HashSet::new();
        let mut waiting = vec![self];
        iter::from_fn(move || {
            let part = waiting.pop()?;
            waiting.extend(part.children().rev().filter(|child| reached.insert(child.place)));
            Some(part)
        })
    }

    /// Returns whether any part of it may have been changed since it was seen.
    ///
    /// `current` has parts that are known not to be, at this time. Many variables lead to the same.
    pub fn is_old(self, current: &mut HashSet<usize>) -> bool {
        let mut reached = HashSet::new();
        let mut waiting = vec![self];
        while let Some(value) = waiting.pop() {
            if value.part().is_old {
                return true;
            }
            if !current.contains(&value.place) && reached.insert(value.place) {
                waiting.extend(value.children());
            }
        }
        current.extend(reached);
        false
    }

    /// Returns what its type's own `Debug` has written, unless a part has changed since.
    pub fn own_text(self) -> Option<&'a str> {
        let since =
            |value: Value<'a>| self.memory.get(value.place, self.time).map(|(time, _)| time);
        let text = Some(self.part().own_text.as_str()).filter(|text| !text.is_empty());
        text.filter(|_| self.parts().all(|part| since(part) <= since(self)))
    }

    /// Returns whether its type can hold more of its own kind, as a tree's node and its links can.
    pub(super) fn is_recursive(self) -> bool {
        self.memory.is_recursive(self.place)
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {} at time {}", self.place, self.time)
    }
}
