//! Turns a value into text and back, whatever its type derives.

use std::fmt::{self, Debug, Formatter};

use hanoi_trace::Value;
use hanoi_trace::probe::debug_text;

/// The text of a recorded value has at most this many bytes.
pub(super) const MAX_TEXT: usize = 10_000;

/// A value that a test can store.
///
/// A test may not implement this crate's trait for the student's types, unless the trait names a
/// type of the test's own. That is all that `Own` is for.
pub trait Data<Own> {
    /// Builds the value from its parts. Returns `None` unless they are all known.
    fn read(value: Value<'_>) -> Option<Self>
    where
        Self: Sized;

    /// Writes it as a derived `Debug` would, but with the same text for equal sets and maps.
    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result;
}

pub(super) struct Shown<'a, Own>(pub &'a dyn Data<Own>);

impl<Own> Debug for Shown<'_, Own> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.write(f)
    }
}

/// Returns the text of `value`. One that is far longer than any recorded value ends in `...`.
pub fn text<Own>(value: &dyn Data<Own>) -> String {
    let (text, is_whole) = debug_text(&Shown(value), 2 * MAX_TEXT);
    if is_whole { text } else { text + "..." }
}

/// Reads the item or the field of `value` that has this index.
pub fn part<Own, T: Data<Own>>(value: Value<'_>, index: usize) -> Option<T> {
    T::read(value.children().nth(index)?.target())
}

/// Returns the text of a `T` that a trace has seen.
pub fn rewrite<Own, T: Data<Own>>(value: Value<'_>) -> Option<String> {
    Some(text(&T::read(value.target())?))
}

/// Writes a struct, a variant or a tuple. Fields that have no names come with empty ones.
pub fn write_fields<Own>(
    f: &mut Formatter<'_>,
    name: &str,
    fields: &[(&str, &dyn Data<Own>)],
) -> fmt::Result {
    if fields.iter().all(|(name, _)| name.is_empty()) {
        let mut tuple = f.debug_tuple(name);
        for &(_, field) in fields {
            tuple.field(&Shown(field));
        }
        return tuple.finish();
    }
    let mut record = f.debug_struct(name);
    for &(name, field) in fields {
        record.field(name, &Shown(field));
    }
    record.finish()
}
