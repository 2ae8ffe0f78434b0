//! What the quiz asks before a step of a traced run.

use hanoi_cli::text::printable;
use hanoi_trace::{Argument, Event, Kind, Piece, Shape, Style, Value};
use hanoi_walk::{Question, QuizArgument};

use crate::calls::{outline, worth_showing};
use crate::frames::brief;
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
    let is_copy = |argument: &Argument<'_>| {
        call.parent.is_some_and(|parent| walk.calls[parent].arguments.contains(argument))
    };
    let arguments: Vec<QuizArgument> =
        call.arguments.iter().map(|argument| quiz_argument(argument, is_copy(argument))).collect();
    if !arguments.iter().any(|argument| argument.is_asked) {
        return None;
    }
    let answer = walk.names.text(index, 2 * LONGEST_ANSWER);
    Some(
        Question::of_call(call.function.name(), arguments, answer)
            .or([walk.tree[index].label.clone()]),
    )
}

/// One that `is_copy` is the same as in the caller.
fn quiz_argument(argument: &Argument<'_>, is_copy: bool) -> QuizArgument {
    let styles = [Style::Debug, Style::Label, Style::Outline];
    let mut spellings: Vec<String> =
        styles.iter().filter_map(|&style| argument.text(style)).collect();
    let is_short = spellings.first().is_some_and(|text| text.len() <= LONGEST_COPY);
    let mut can_be_asked = argument.label.is_some();
    let mut rows = None;
    if let Some(value) = argument.value.filter(|_| argument.label.is_none()) {
        let is_grid = value.inner().shape() == Shape::List;
        if is_grid {
            rows = brief(value);
        } else if let Some(node) = brief(value) {
            // The screen shows a node without the `Some` around it.
            spellings.extend([format!("Some({node})"), node, value.inner().to_string()]);
            can_be_asked = true;
        }
        can_be_asked |= can_be_typed(value);
    }
    let is_asked = can_be_asked && (!is_copy || is_short);
    if !is_asked {
        spellings.extend(rows.into_iter().chain([argument.name().to_string()]));
    }
    spellings.retain(|text| text.len() <= 2 * LONGEST_ANSWER);
    spellings.dedup();
    let spellings = spellings.iter().map(|text| printable(text)).collect();
    QuizArgument { name: argument.name().to_string(), spellings, is_asked }
}

/// Nobody can tell in which order a map or a set is printed.
fn can_be_typed(value: Value<'_>) -> bool {
    value.to_string().len() <= LONGEST_ANSWER
        && !matches!(value.target().shape(), Shape::Map | Shape::Set)
}
