//! What a test knows of a function that it asks for.

use hanoi_trace::{DebugValue, Value};

use crate::tutor::panic;

/// A function that is asked for.
///
/// The outcome of a call is a list of texts: its result, and then each of its `&mut` arguments.
#[derive(Debug)]
pub struct Function {
    /// Such as `fill` or `Tree::insert`.
    pub path: &'static str,
    /// Its parameters, with `self` first if it has one.
    pub parameters: &'static [Parameter],
    /// Calls it with a list of arguments, and returns the outcome.
    pub call: fn(Value<'_>) -> Option<Vec<String>>,
    /// Is given a list of the result and of all arguments, as a call has left them. It returns a
    /// text that all right outcomes share. With `None`, only one outcome is right.
    pub compare: Option<fn(Value<'_>) -> Option<String>>,
}

/// A parameter of a [`Function`].
#[derive(Debug)]
pub struct Parameter {
    /// Its name in the stub.
    pub name: &'static str,
    /// Whether it is a `&mut`.
    pub is_changed: bool,
    /// [`rewrite`](super::rewrite) for its type.
    pub rewrite: fn(Value<'_>) -> Option<String>,
}

impl Function {
    pub(super) fn name(&self) -> &'static str {
        self.path.rsplit("::").next().unwrap_or(self.path)
    }

    /// Returns the index of the parameter whose value is at this `place` of an outcome.
    pub(super) fn parameter_at(&self, place: usize) -> Option<usize> {
        let mut changed =
            (0..self.parameters.len()).filter(|&index| self.parameters[index].is_changed);
        changed.nth(place.checked_sub(1)?)
    }

    /// Returns a call of it as a report words that.
    pub(super) fn shown(&self, arguments: &[String]) -> String {
        format!("{}({})", self.name(), arguments.join(", "))
    }

    /// Returns what all right outcomes of this call share. It is `None` if there is no way to
    /// compare, or if that panics, as it may for a result that makes no sense.
    pub(super) fn compared(&self, arguments: &[String], outcome: &[String]) -> Option<String> {
        let compare = self.compare?;
        let (result, changed) = outcome.split_first()?;
        let mut changed = changed.iter();
        let mut values = vec![result.clone()];
        for (parameter, before) in self.parameters.iter().zip(arguments) {
            values.push(if parameter.is_changed { changed.next()? } else { before }.clone());
        }
        panic::catch(|| compare(list_of(&values).value())).ok()?
    }
}

/// Reads these texts as one list.
pub(super) fn list_of(texts: &[String]) -> DebugValue {
    DebugValue::new(&format!("[{}]", texts.join(", ")))
}
