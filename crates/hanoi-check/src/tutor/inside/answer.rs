//! A wrong answer beside a right one, each cut into its parts.

use hanoi_trace::{Argument, Call, DebugValue, Value};

use super::changes::{self, Change};
use super::grain::{Grain, count};
use super::run::TracedRun;

pub(super) struct Answer<'a, 'r> {
    pub run: &'r TracedRun<'a>,
    pub grain: Grain,
    pub yours: Vec<String>,
    pub right: Vec<String>,
    /// The values that were made on the way to it.
    pub changes: Vec<Change<'a>>,
}

impl<'a, 'r> Answer<'a, 'r> {
    /// Returns `None` unless both are known whole, and their parts differ.
    pub fn of(run: &'r TracedRun<'a>) -> Option<Answer<'a, 'r>> {
        let (yours, right) = run.failure.report.evidence.values.as_ref()?;
        let both = [yours, right].map(|text| DebugValue::new(text));
        let [yours, right] = both.each_ref().map(DebugValue::value);
        let grain = Grain::of(right).filter(|_| yours.left_out() == 0)?;
        let [yours, right] = [yours, right].map(|value| grain.parts(value));
        (yours != right).then(|| Answer { run, grain, yours, right, changes: changes::all(run) })
    }

    /// Returns with how many right parts it starts.
    pub fn right_start(&self) -> usize {
        self.yours.iter().zip(&self.right).take_while(|(yours, right)| yours == right).count()
    }

    /// Returns the first part of which it has too few, if it is too short.
    pub fn missing(&self) -> Option<&str> {
        let is_short = self.yours.len() < self.right.len();
        let mut parts = self.right.iter().map(String::as_str);
        parts.find(|part| is_short && count(&self.yours, part) < count(&self.right, part))
    }

    /// Returns by how many a change has raised the number of `part` in a variable that was there.
    pub fn gain(&self, change: &Change<'a>, part: &str) -> isize {
        let in_value = |value: Value<'_>| count(&self.grain.parts(value), part) as isize;
        change.before.map_or(0, |before| in_value(change.value) - in_value(before))
    }

    /// Returns the name of the argument in which `call` gets `part`.
    pub fn argument_with(&self, call: &Call<'a>, part: &str) -> Option<&'a str> {
        let has_it = |value: Value<'_>| count(&self.grain.parts(value), part) > 0;
        call.arguments
            .iter()
            .find(|argument| argument.value.is_some_and(has_it))
            .map(Argument::name)
    }

    /// Returns the parts of each value but those that are only a stretch of the call's input.
    pub fn made(&self) -> impl Iterator<Item = (&Change<'a>, Vec<String>)> {
        let arguments = self.run.calls.first().into_iter().flat_map(|root| &root.arguments);
        let inputs: Vec<Vec<String>> =
            arguments.filter_map(|argument| Some(self.grain.parts(argument.value?))).collect();
        let all = self.changes.iter().map(|change| (change, self.grain.parts(change.value)));
        all.filter(move |(change, parts)| {
            let has_stretch =
                |input: &Vec<String>| input.windows(parts.len()).any(|stretch| stretch == parts);
            let is_added_to =
                change.before.is_some_and(|before| self.grain.parts(before).len() < parts.len());
            !parts.is_empty() && (is_added_to || !inputs.iter().any(has_stretch))
        })
    }
}
