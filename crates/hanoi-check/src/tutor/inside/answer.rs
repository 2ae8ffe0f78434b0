//! A wrong answer beside a right one, each cut into its parts.

use hanoi_trace::Call;

use super::changes::{self, Change};
use super::parts::{Grain, count};
use super::run::TracedRun;

pub(super) struct Answer<'a, 'r> {
    pub run: &'r TracedRun<'a>,
    pub grain: Grain,
    pub yours: Vec<&'a str>,
    pub right: Vec<&'a str>,
    /// The values that were made on the way to it.
    pub changes: Vec<Change<'a>>,
}

impl<'a, 'r> Answer<'a, 'r> {
    /// Returns `None` unless both are known whole, and their parts differ.
    pub fn of(run: &'r TracedRun<'a>) -> Option<Answer<'a, 'r>> {
        let (yours, right) = run.failure.report.evidence.values.as_ref()?;
        let grain =
            Grain::of(right).filter(|_| !yours.ends_with("...") && !right.ends_with("..."))?;
        let [yours, right] = [yours, right].map(|value| grain.parts(value));
        (yours != right).then(|| Answer { run, grain, yours, right, changes: changes::all(run) })
    }

    /// Returns with how many right parts it starts.
    pub fn right_start(&self) -> usize {
        self.yours.iter().zip(&self.right).take_while(|(yours, right)| yours == right).count()
    }

    /// Returns the first part of which it has too few, if it is too short.
    pub fn missing(&self) -> Option<&'a str> {
        let is_short = self.yours.len() < self.right.len();
        let mut parts = self.right.iter().copied();
        parts.find(|part| is_short && count(&self.yours, part) < count(&self.right, part))
    }

    /// Returns by how many a change has raised the number of `part` in a variable that was there.
    pub fn gain(&self, change: &Change<'a>, part: &str) -> isize {
        let in_value = |value: &str| count(&self.grain.parts(value), part) as isize;
        change.before.map_or(0, |before| in_value(change.value) - in_value(before))
    }

    /// Returns the name of the argument in which `call` gets `part`.
    pub fn argument_with<'c>(&self, call: &'c Call<'a>, part: &str) -> Option<&'c str> {
        let has_it = |text: &String| self.grain.parts(text).contains(&part);
        let argument =
            call.arguments.iter().find(|value| value.text.as_ref().is_some_and(has_it))?;
        Some(&argument.name)
    }

    /// Returns the parts of each value but those that are only a stretch of the call's input.
    pub fn made(&self) -> impl Iterator<Item = (&Change<'a>, Vec<&'a str>)> {
        let arguments = self.run.calls.first().into_iter().flat_map(|root| &root.arguments);
        let inputs: Vec<Vec<&str>> =
            arguments.filter_map(|value| Some(self.grain.parts(value.text.as_deref()?))).collect();
        let all = self.changes.iter().map(|change| (change, self.grain.parts(change.value)));
        all.filter(move |(change, parts)| {
            let has_stretch =
                |input: &Vec<&str>| input.windows(parts.len()).any(|stretch| stretch == parts);
            let is_added_to = change.before.is_some_and(|before| before.len() < change.value.len());
            !parts.is_empty() && (is_added_to || !inputs.iter().any(has_stretch))
        })
    }
}
