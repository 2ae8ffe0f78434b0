//! Says what happens at a step of a traced run.

use hanoi_check::tutor::exchange::Fault;
use hanoi_cli::text::{excerpt, printable, shortened};
use hanoi_trace::{Call, Kind, State};

use super::calls;
use super::steps::{Step, What};
use super::walkthrough::Walkthrough;

pub(super) fn narrate(walk: &Walkthrough<'_>, index: usize) -> String {
    let step = &walk.steps.list[index];
    let printed = walk.steps.printed_at(index);
    let mut sentences = vec![match step.what {
        What::Enter => {
            format!(
                "A new call, with its own variables: {}.",
                calls::text(&walk.calls, step.call, 100)
            )
        }
        What::Line => changes(step),
        What::Rest => String::new(),
        What::Move(..) => {
            walk.towers.as_ref().map(|towers| towers.describe(step)).unwrap_or_default()
        }
        What::Return => format!("This call {}.", outcome(&walk.calls[step.call])),
        What::Resume(child) => {
            format!(
                "Back from {}, which {}.",
                calls::text(&walk.calls, child, 60),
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
        walk.mistake == Some(index) || (step.what == What::End && walk.mistake.is_some());
    if let Some(fault) = walk.run.fault.as_ref().filter(|_| is_marked) {
        if step.what == What::Line {
            lines.clear();
        }
        // The ending may have said it already.
        if !lines.concat().contains(&fault.headline) {
            lines.push(heading(fault));
        }
        lines.extend(fault.question.clone());
    }
    lines.join("\n").trim_end().to_string()
}

/// Returns the first line of the test's report.
pub(super) fn heading(fault: &Fault) -> String {
    format!("error[{}]: {}", fault.mistake.name(), printable(&fault.headline))
}

/// Says what the line before has changed.
fn changes(step: &Step<'_>) -> String {
    let changed = step.stack.running().iter().filter(|variable| variable.state == State::Changed);
    let changed: Vec<String> = changed.map(|variable| calls::shown(variable).text(40)).collect();
    if changed.is_empty() {
        String::new()
    } else {
        format!("Now {}.", shortened(&changed.join(" and "), 90))
    }
}

/// Says how a call came back, as in `returns 7`.
fn outcome(call: &Call<'_>) -> String {
    let changed: Vec<String> =
        call.changed().map(|value| shortened(&value.to_string(), 60)).collect();
    let result = match call.result {
        None | Some("()") => "ends".to_string(),
        Some(result) => format!("returns {}", shortened(result, 60)),
    };
    if changed.is_empty() {
        result
    } else {
        format!("{result}, and leaves {}", changed.join(" and "))
    }
}
