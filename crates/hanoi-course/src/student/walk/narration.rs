//! Says what happens at a step of a student's run.

use hanoi_check::tutor::exchange::Fault;
use hanoi_cli::text::{printable, shortened};
use hanoi_trace::{Call, Kind};

use super::steps::{Step, Steps, What};

pub(super) fn narrate(steps: &Steps<'_>, index: usize) -> String {
    let step = steps.list[index];
    let recording = steps.recording;
    let call = &steps.calls[step.call];
    let played = recording.moves.as_ref();
    let mut lines = vec![match step.what {
        What::Enter => {
            format!("A new call, with its own variables: {}.", shortened(&call.to_string(), 100))
        }
        What::Line => line(steps, index),
        What::Move => played.map(|played| played.describe(step.moves)).unwrap_or_default(),
        What::Return => format!("This call {}.", outcome(call)),
        What::Resume(child) => {
            let child = &steps.calls[child];
            format!("Back from {}, which {}.", shortened(&child.to_string(), 60), outcome(child))
        }
        What::End if steps.is_cut => {
            "A page has room for no more steps. A terminal shows the rest.".into()
        }
        What::End => printable(&recording.ending),
    }];
    let is_marked =
        steps.mistake == Some(index) || (step.what == What::End && steps.mistake.is_some());
    if let Some(fault) = recording.fault.as_ref().filter(|_| is_marked) {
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

/// Says how a call came back, as in `returns 7`.
fn outcome(call: &Call<'_>) -> String {
    let changed: Vec<String> =
        call.changed().map(|value| shortened(&value.to_string(), 60)).collect();
    let result = match call.result {
        _ if !call.returned => "never returns".to_string(),
        None | Some("()") => "ends".to_string(),
        Some(result) => format!("returns {}", shortened(result, 60)),
    };
    if changed.is_empty() {
        result
    } else {
        format!("{result}, and leaves {}", changed.join(" and "))
    }
}

fn line(steps: &Steps<'_>, index: usize) -> String {
    let Step { piece, call, .. } = steps.list[index];
    let choice = match piece.parent() {
        Some(choice) if choice.is(Kind::If) => Some(choice),
        _ => piece.children().find(|child| child.is(Kind::If) && piece.is(Kind::Statement)),
    };
    let Some(branch) = choice.and_then(|choice| choice.children().nth(1)) else {
        return match piece.kind() {
            Kind::Loop => "The loop goes round.".to_string(),
            Kind::Arm => "This arm matches.".to_string(),
            _ => format!("Line {} runs.", piece.line()),
        };
    };
    // A call runs a line outside a loop at most once, so its own lines tell which way it went.
    let is_taken = steps.calls[call].lines.iter().any(|&line| branch.contains(line));
    match piece.around(Kind::Loop).is_none()
        && steps.calls[call].returned
        && branch.children().next().is_some()
    {
        true if is_taken => "The condition is true.".to_string(),
        true => "The condition is false.".to_string(),
        false => "It tests the condition.".to_string(),
    }
}
