//! Says what happens at a step of a traced run.

use hanoi_cli::text::{excerpt, printable, shortened};
use hanoi_trace::{Call, Kind, State, Variable, change};

use crate::calls::outline;
use crate::run::Bug;
use crate::steps::{Step, What};
use crate::walkthrough::Walkthrough;

pub(crate) fn narrate(walk: &Walkthrough<'_>, index: usize) -> String {
    let step = &walk.steps.list[index];
    let printed = walk.steps.printed_at(index);
    let mut sentences = vec![match step.what {
        What::Enter => {
            format!("A new call, with its own variables: {}.", walk.names.text(step.call, 100))
        }
        What::Line => changes(step),
        What::Rest | What::Move(..) => String::new(),
        What::Return => format!("This call {}.", outcome(&walk.calls[step.call])),
        What::Resume(child) => {
            format!(
                "Back from {}, which {}.",
                walk.names.text(child, 60),
                outcome(&walk.calls[child])
            )
        }
        What::End => printable(&walk.run.last_words()),
    }];
    if let Some((condition, is_true)) = step.tested {
        let words: Vec<&str> = condition.text().split_whitespace().collect();
        sentences
            .push(format!("The condition `{}` is {is_true}.", shortened(&words.join(" "), 40)));
    }
    let quoted = excerpt(printed.strip_suffix('\n').unwrap_or(&printed), 60);
    match step.what {
        What::Line | What::Rest if printed == "\n" => {
            sentences.push(format!("Line {} prints a line end.", step.piece.line()));
        }
        What::Line | What::Rest if !printed.is_empty() => {
            sentences.push(format!("Line {} prints \"{quoted}\".", step.piece.line()));
        }
        What::Line if step.tested.is_none() => sentences.push(match step.piece.kind() {
            Kind::Loop => "The loop goes round.".to_string(),
            Kind::Arm => "This arm matches.".to_string(),
            Kind::Closure => "The closure runs.".to_string(),
            _ => format!("Line {} is next.", step.piece.line()),
        }),
        _ => {}
    }
    let mut lines = vec![sentences.join(" ").trim_start().to_string()];

    let is_marked =
        walk.mistake() == Some(index) || (step.what == What::End && walk.mistake().is_some());
    if let Some(bug) = walk.run.bug.as_ref().filter(|_| is_marked) {
        if step.what == What::Line {
            lines.clear();
        }
        // The ending may have said it already.
        if !lines.concat().contains(&bug.headline) {
            lines.push(heading(bug));
        }
        lines.extend(bug.question.clone());
    }
    lines.join("\n").trim_end().to_string()
}

/// Returns the first line of the test's report.
pub(crate) fn heading(bug: &Bug) -> String {
    format!("error[{}]: {}", bug.name, printable(&bug.headline))
}

/// Says what the line before has changed.
fn changes(step: &Step<'_>) -> String {
    let text = |variable: &Variable<'_>| {
        let name = variable.binding.name();
        let labelled = variable.label().map(|label| format!("{name}={label}"));
        labelled.or_else(|| Some(change(name, variable.before, variable.value?, 40)))
    };
    let changed = step.stack.running().iter().filter(|variable| variable.state == State::Changed);
    let changed: Vec<String> = changed.filter_map(text).collect();
    if changed.is_empty() {
        String::new()
    } else {
        format!("Now {}.", shortened(&changed.join(" and "), 90))
    }
}

/// Says how a call came back, as in `returns 7`.
fn outcome(call: &Call<'_>) -> String {
    let changed: Vec<String> = call.leaves(50).iter().map(|left| shortened(left, 80)).collect();
    let result = match call.result.filter(|_| !call.returns("()")) {
        Some(result) => format!("returns {}", outline(result, 60)),
        None => "ends".to_string(),
    };
    if changed.is_empty() {
        result
    } else {
        format!("{result}, and leaves {}", changed.join(" and "))
    }
}
