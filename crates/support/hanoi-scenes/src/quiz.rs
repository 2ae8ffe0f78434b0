//! What the quiz asks before a step of a traced run.

use hanoi_cli::text::printable;
use hanoi_trace::{Event, Kind, Piece, Shape, Style, Value};
use hanoi_walk::Question;

use crate::calls::{outline, worth_showing};
use crate::steps::{Step, What};
use crate::walkthrough::Walkthrough;

/// Nobody would type a longer value.
const LONGEST_ANSWER: usize = 80;

/// An argument that is only passed on is asked for up to this length.
const LONGEST_COPY: usize = 12;

/// Returns what is asked before the step with this `index` is shown.
pub(crate) fn question(walk: &Walkthrough<'_>, index: usize) -> Option<Question> {
    let step = &walk.steps.list[index];
    if step.what == What::Enter { next_call(walk, step.call) } else { result(walk, index) }
}

/// Asks for a result before the first step that shows it. If the call returns a variable, that is
/// where the variable gets this value.
fn result(walk: &Walkthrough<'_>, index: usize) -> Option<Question> {
    let step = &walk.steps.list[index];
    let result = worth_showing(&walk.calls[step.call])?;
    let returned = returned_variable(walk, step.call);
    let shows_result = |other: &Step<'_>| {
        let mut own = other.stack.running().iter().filter(|own| Some(own.binding) == returned);
        other.call == step.call
            && (other.what == What::Return || own.any(|own| own.value == Some(result)))
    };
    let earlier = &walk.steps.list[walk.steps.spans[step.call].0..index];
    if !shows_result(step) || earlier.iter().rev().any(shows_result) || !can_be_typed(result) {
        return None;
    }
    let text = format!("What does {} return?", walk.names.text(step.call, 60));
    let question = Question::of_value(text, &printable(&result.to_string()));
    let in_tree = format!("= {}", walk.tree[step.call].result);
    Some(question.or([outline(result, LONGEST_ANSWER), in_tree]))
}

/// Returns the variable of a `let`, if the call with this index returns that as it is.
fn returned_variable<'a>(walk: &Walkthrough<'a>, call: usize) -> Option<Piece<'a>> {
    let Event::Leave { piece, .. } = walk.run.trace.events[walk.calls[call].events.end - 1] else {
        return None;
    };
    walk.run.source.piece(piece?).binding().filter(|variable| variable.is_in(Kind::Let))
}

fn next_call(walk: &Walkthrough<'_>, index: usize) -> Option<Question> {
    let call = &walk.calls[index];
    let mut asked = Vec::new();
    let mut all = Vec::new();
    let mut as_shown = String::new();
    for argument in &call.arguments {
        let Some(text) = argument.text(Style::Debug) else { continue };
        let is_copy =
            call.parent.is_some_and(|parent| walk.calls[parent].arguments.contains(argument));
        let is_typed = argument.label.is_some() || argument.value.is_some_and(can_be_typed);
        let named = (argument.name().to_string(), printable(&text));
        if is_typed && (!is_copy || text.len() <= LONGEST_COPY) {
            asked.push(named.clone());
            as_shown += &(argument.text(Style::Label)? + " ");
        }
        all.push(named);
    }
    if asked.is_empty() {
        return None;
    }
    let answer = walk.names.text(index, 2 * LONGEST_ANSWER);
    let question = Question::of_call(call.function.name(), asked, all, answer);
    Some(question.or([as_shown, walk.tree[index].label.clone()]))
}

/// Nobody can tell in which order a map or a set is printed.
fn can_be_typed(value: Value<'_>) -> bool {
    value.to_string().len() <= LONGEST_ANSWER
        && !matches!(value.target().shape(), Shape::Map | Shape::Set)
}
