//! Shows a call's variables as they are at one step.

use std::collections::HashSet;

use hanoi_cli::text::{counted, printable, printable_lines};
use hanoi_trace::{Call, Shape, State, Style, Value, Variable, written};
use hanoi_walk::Frame;

use crate::data::Structures;

/// A label is cut to this many bytes before it is fitted into its line.
const MAX_LABEL: usize = 200;
const MAX_BRIEF: usize = 24;

/// Returns a variable that has this `value`, or else this `label`. Of a slice, it says where that
/// lies in the list that is drawn.
pub(crate) fn named(
    name: &str,
    value: Option<Value<'_>>,
    label: Option<&str>,
    structures: &Structures<'_>,
) -> hanoi_walk::Variable {
    let Some(value) = value.filter(|_| label.is_none()) else {
        return hanoi_walk::Variable::new(name, label.map(String::from));
    };
    hanoi_walk::Variable {
        brief: brief(value),
        remark: structures.range_of(value).map_or(String::new(), |range| format!("at {range:?}")),
        ..hanoi_walk::Variable::new(name, Some(printable(&written(value, Style::Label, MAX_LABEL))))
    }
}

/// Returns a few words for a value whose start would say little: a node, or a grid.
pub(crate) fn brief(value: Value<'_>) -> Option<String> {
    let inner = value.inner();
    let is_grid = inner.shape() == Shape::List
        && inner.children().take(1).any(|row| row.inner().shape() == Shape::List);
    if is_grid {
        let rows = inner.children().len() + inner.left_out();
        return Some(format!("[{}]", counted(rows as u64, "row")));
    }
    let brief = written(value, Style::Brief, MAX_BRIEF);
    (brief != written(value, Style::Label, MAX_BRIEF)).then(|| printable(&brief))
}

/// Returns the call with the `variables` that it has now. `current` is as for [`Value::is_old`].
pub(crate) fn as_it_is(
    call: &Call<'_>,
    variables: &[Variable<'_>],
    structures: &Structures<'_>,
    current: &mut HashSet<usize>,
) -> Frame {
    let (arguments, locals) = variables.split_at(call.arguments.len());
    let mut show = |variable: &Variable<'_>| shown(variable, structures, current);
    let arguments = arguments.iter().map(&mut show).collect();
    let locals = locals.iter().filter(|variable| !variable.is_shadowed).map(show).collect();
    Frame { function: call.function.name().to_string(), arguments, locals, ..Frame::default() }
}

fn shown(
    variable: &Variable<'_>,
    structures: &Structures<'_>,
    current: &mut HashSet<usize>,
) -> hanoi_walk::Variable {
    let value = variable.value.filter(|_| variable.label().is_none());
    let shown = named(variable.binding.name(), variable.value, variable.label(), structures);
    let mut remarks = Vec::new();
    if !shown.remark.is_empty() {
        remarks.push(shown.remark.as_str());
    }
    match variable.state {
        State::Moved => remarks.push("moved"),
        State::PartlyMoved => remarks.push("partly moved"),
        _ if variable.is_shadowed => remarks.push("shadowed"),
        _ => {}
    }
    if value.is_some_and(|value| value.is_old(current)) {
        remarks.push("old?");
    }
    hanoi_walk::Variable {
        whole: value.map(|value| printable_lines(&value.to_string())),
        remark: remarks.join(", "),
        is_changed: variable.state == State::Changed,
        ..shown
    }
}
