//! What the quiz asks before a step of a traced run.

use hanoi_cli::text::printable;
use hanoi_trace::Call;
use hanoi_viz::app::move_question;
use hanoi_walk::Question;

use super::calls;
use super::steps::{Step, What};

/// Nobody would type a longer value.
const LONGEST_ANSWER: usize = 80;

/// An argument that is only passed on is asked for up to this length.
const LONGEST_COPY: usize = 12;

pub(super) fn question(calls: &[Call<'_>], step: &Step<'_>) -> Option<Question> {
    let call = &calls[step.call];
    match step.what {
        What::Move(from, to) => Some(move_question(from, to)),
        What::Return => {
            let result = calls::worth_showing(call.result).filter(|result| can_be_typed(result))?;
            let text = format!("What does {} return?", calls::text(calls, step.call, 60));
            Some(Question::of_value(text, &printable(result)))
        }
        What::Enter => {
            let mut asked = Vec::new();
            let mut all = Vec::new();
            for value in &call.arguments {
                let Some(text) = &value.text else { continue };
                let is_copy =
                    call.parent.is_some_and(|parent| calls[parent].arguments.contains(value));
                all.push((value.name.clone(), printable(text)));
                if can_be_typed(text) && (!is_copy || text.len() <= LONGEST_COPY) {
                    asked.push((value.name.clone(), printable(text)));
                }
            }
            let answer = calls::text(calls, step.call, 2 * LONGEST_ANSWER);
            (!asked.is_empty()).then(|| Question::of_call(call.function.name(), asked, all, answer))
        }
        _ => None,
    }
}

/// Nobody can tell in which order a map or a set is printed.
fn can_be_typed(value: &str) -> bool {
    value.len() <= LONGEST_ANSWER && !value.starts_with('{')
}
