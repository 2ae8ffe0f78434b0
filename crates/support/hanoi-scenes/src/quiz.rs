//! What the quiz asks before a step of a traced run.

use hanoi_cli::text::printable;
use hanoi_trace::{Shape, Style, Value};
use hanoi_walk::Question;

use crate::calls::{outline, worth_showing};
use crate::steps::{Step, What};
use crate::walkthrough::Walkthrough;

/// Nobody would type a longer value.
const LONGEST_ANSWER: usize = 80;

/// An argument that is only passed on is asked for up to this length.
const LONGEST_COPY: usize = 12;

pub(crate) fn question(walk: &Walkthrough<'_>, step: &Step<'_>) -> Option<Question> {
    let call = &walk.calls[step.call];
    match step.what {
        What::Return => {
            let result = worth_showing(call).filter(|&result| can_be_typed(result))?;
            let text = format!("What does {} return?", walk.names.text(step.call, 60));
            let question = Question::of_value(text, &printable(&result.to_string()));
            Some(question.or([outline(result, LONGEST_ANSWER)]))
        }
        What::Enter => {
            let mut asked = Vec::new();
            let mut all = Vec::new();
            let mut as_shown = String::new();
            for argument in &call.arguments {
                let Some(text) = argument.text(Style::Debug) else { continue };
                let is_copy = call
                    .parent
                    .is_some_and(|parent| walk.calls[parent].arguments.contains(argument));
                let is_typed = argument.label.is_some() || argument.value.is_some_and(can_be_typed);
                let named = (argument.name().to_string(), printable(&text));
                if is_typed && (!is_copy || text.len() <= LONGEST_COPY) {
                    asked.push(named.clone());
                    as_shown += &(argument.text(Style::Label)? + " ");
                }
                all.push(named);
            }
            let answer = walk.names.text(step.call, 2 * LONGEST_ANSWER);
            let function = call.function.name();
            (!asked.is_empty())
                .then(|| Question::of_call(function, asked, all, answer).or([as_shown]))
        }
        _ => None,
    }
}

/// Nobody can tell in which order a map or a set is printed.
fn can_be_typed(value: Value<'_>) -> bool {
    value.to_string().len() <= LONGEST_ANSWER
        && !matches!(value.target().shape(), Shape::Map | Shape::Set)
}
