//! The ways in which a traced call is named: in a sentence, in the tree, and as a repeat.

use std::collections::{HashMap, HashSet};

use hanoi_cli::text::shortened;
use hanoi_trace::{Argument, Call, Piece, Shape, Style, Value, written};
use hanoi_walk::{Frame, TreeCall, Variable};

use crate::data::Structures;
use crate::frames::named;
use crate::repeats::{memos, repeats};
use crate::run::RecordedRun;
use crate::steps::Steps;

/// The columns for an argument in the drawn tree, and for a result.
const TREE_VALUE: usize = 22;

/// What names the calls of one run.
pub(crate) struct Names<'a> {
    /// Each call with the arguments that it was given.
    started: Vec<Frame>,
    parents: Vec<Option<usize>>,
    memos: HashSet<Piece<'a>>,
    /// The indexes of the calls that are repeated, each group in a list.
    pub repeats: Vec<Vec<usize>>,
}

/// Returns the result of a call, unless that says only that the call has ended.
pub(crate) fn worth_showing<'a>(call: &Call<'a>) -> Option<Value<'a>> {
    call.result.filter(|_| !call.returns("()") && !call.returns("Ok(())"))
}

/// Returns a result in at most `width` columns.
pub(crate) fn outline(result: Value<'_>, width: usize) -> String {
    shortened(&written(result, Style::Outline, 4 * width), width)
}

pub(crate) fn is_main(call: &Call<'_>) -> bool {
    call.parent.is_none() && call.function.name() == "main"
}

impl<'a> Names<'a> {
    pub fn new(run: &'a RecordedRun, calls: &[Call<'a>], steps: &Steps<'a>) -> Names<'a> {
        let as_it_started = |(call, &(first, _)): (&Call<'a>, &(usize, usize))| {
            // Only a slice needs to know what the other calls have.
            let is_slice = |argument: &Argument<'_>| {
                argument.value.is_some_and(|value| value.inner().bytes().end > 0)
            };
            let structures = match call.arguments.iter().any(is_slice) {
                true => Structures::new(&steps.list[first].stack.calls(), None),
                false => Structures::default(),
            };
            let shown = |argument: &Argument<'_>| {
                named(argument.name(), argument.value, argument.label, &structures)
            };
            let arguments = call.arguments.iter().map(shown).collect();
            Frame { function: call.function.name().to_string(), arguments, ..Frame::default() }
        };
        let memos = memos(calls);
        Names {
            started: calls.iter().zip(&steps.spans).map(as_it_started).collect(),
            parents: calls.iter().map(|call| call.parent).collect(),
            repeats: repeats(&run.trace, calls, &memos),
            memos,
        }
    }

    /// Returns the call at `index` as it started, within `width` columns.
    pub fn text(&self, index: usize, width: usize) -> String {
        self.started[index].fitted(self.parents[index].map(|parent| &self.started[parent]), width)
    }

    /// Returns the call at `index` with the arguments that say what it is asked. A memo has only its name.
    pub fn as_it_is_asked(&self, calls: &[Call<'a>], index: usize) -> Frame {
        let mut frame = self.started[index].clone();
        for (argument, shown) in calls[index].arguments.iter().zip(&mut frame.arguments) {
            if self.memos.contains(&argument.parameter) {
                shown.value = None;
            }
        }
        frame
    }

    pub fn tree(&self, calls: &[Call<'a>]) -> Vec<TreeCall> {
        let short_arguments = |index: usize| {
            let shown = self.as_it_is_asked(calls, index).arguments;
            calls[index]
                .arguments
                .iter()
                .zip(shown)
                .map(|(argument, shown)| (argument.parameter, short(argument, shown)))
        };
        let mut texts: HashMap<Piece<'a>, HashSet<String>> = HashMap::new();
        for (parameter, text) in (0..calls.len()).flat_map(short_arguments) {
            texts.entry(parameter).or_default().insert(text);
        }
        // A long value that reads the same in every box tells nothing.
        let argument = |(parameter, text): (Piece<'a>, String)| match text.len() > TREE_VALUE / 2 {
            true if texts[&parameter].len() == 1 => parameter.name().to_string(),
            _ => text,
        };
        let drawn = |(index, call): (usize, &Call<'a>)| {
            let changed =
                call.changed().filter(|(before, _)| !self.memos.contains(&before.parameter));
            let changed = Vec::from_iter(changed.map(|(before, _)| before.name())).join(", ");
            let arguments = Vec::from_iter(short_arguments(index).map(argument)).join(", ");
            TreeCall {
                label: format!("{}({arguments})", call.function.name()),
                result: worth_showing(call)
                    .map_or(String::new(), |result| outline(result, TREE_VALUE)),
                changes: if changed.is_empty() { changed } else { format!("changes {changed}") },
                parent: call.parent,
                repeats: None,
                is_counted: !is_main(call),
            }
        };
        let mut tree: Vec<TreeCall> = calls.iter().enumerate().map(drawn).collect();
        for (number, group) in self.repeats.iter().enumerate() {
            group.iter().for_each(|&index| tree[index].repeats = Some(number));
        }
        tree
    }
}

/// Returns an argument as a box of the tree has it. A table that is too long for that has its name.
fn short(argument: &Argument<'_>, shown: Variable) -> String {
    let Some(text) = shown.value else { return shown.name };
    let is_long = text.chars().count() > TREE_VALUE;
    match shown
        .brief
        .filter(|_| argument.value.is_some_and(|value| value.inner().shape() != Shape::List))
    {
        Some(node) => node,
        None if is_long && !shown.remark.is_empty() => format!("{} {}", shown.name, shown.remark),
        None if is_long && argument.parameter.is_lent() => shown.name,
        None => format!("{} {}", shortened(&text, TREE_VALUE), shown.remark).trim_end().to_string(),
    }
}
