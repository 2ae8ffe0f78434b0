//! The calls that the student's code has made, for a test to judge as it judges its own.

use std::path::Path;

use hanoi_trace::json::{Json, JsonValue};
use hanoi_trace::{Call, Shape, Source, Trace, Value};

/// A call that the student's code has made, and that has returned.
#[derive(Debug)]
pub struct SmallerCall {
    function: String,
    arguments: Vec<Option<JsonValue>>,
    /// The calls that it has made in turn.
    pub(super) inner: Vec<SmallerCall>,
}

impl SmallerCall {
    /// Returns `None` unless this is a call of that `function`.
    pub fn of(&self, function: &str) -> Option<&SmallerCall> {
        (self.function == function).then_some(self)
    }

    /// Returns an argument, counting from 0, as it was when the call started. It can be an unsigned
    /// number, a `bool`, a `String`, or a `Vec` of those. A long one gives `None`.
    pub fn argument<T: Json>(&self, index: usize) -> Option<T> {
        T::from_json(self.arguments.get(index)?.as_ref()?)
    }

    /// Returns the calls that the outermost ones in this `log` have made.
    pub(super) fn all_in(log: &str) -> Vec<SmallerCall> {
        let Ok(source) = Source::read(Path::new("src")) else { return Vec::new() };
        let trace = Trace::read(log, "");
        // A run that the probes have ended is wrong only for that reason.
        let calls = if trace.stop.is_some() { Vec::new() } else { Call::all(&trace, &source) };
        let roots = calls.iter().filter(|call| call.parent.is_none());
        roots.flat_map(|root| SmallerCall::made_by(root, &calls)).collect()
    }

    fn made_by(caller: &Call<'_>, calls: &[Call<'_>]) -> Vec<SmallerCall> {
        let made = caller.children.iter().map(|&index| &calls[index]);
        let smaller = |call: &Call<'_>| SmallerCall {
            function: call.function.name().to_string(),
            arguments: call.arguments.iter().map(|argument| as_json(argument.value?)).collect(),
            inner: SmallerCall::made_by(call, calls),
        };
        made.filter(|call| call.returned).map(smaller).collect()
    }
}

/// Returns `None` unless `value` is known whole, and is made of lists, texts, numbers and `bool`s.
fn as_json(value: Value<'_>) -> Option<JsonValue> {
    let value = Some(value.target()).filter(|value| value.left_out() == 0)?;
    match value.shape() {
        Shape::List => value.children().map(as_json).collect::<Option<_>>().map(JsonValue::Array),
        Shape::Text => Some(value.text().into()),
        Shape::Plain => match value.text().parse::<u64>() {
            Ok(number) => Some(number.into()),
            Err(_) => Some(value.text().parse::<bool>().ok()?.into()),
        },
        _ => None,
    }
}
