//! Says what happens at a step of a student's run.

use hanoi_trace::{Call, Kind};

use super::film::{Film, Step, What};
use super::recording::shortened;

pub(super) fn narrate(film: &Film<'_>, index: usize) -> String {
    let step = film.steps[index];
    let recording = film.recording;
    let call = &film.calls[step.call];
    let towers = recording.towers.as_ref();
    let mut lines = vec![match step.what {
        What::Enter => {
            format!("A new call, with its own variables: {}.", shortened(&call.to_string(), 100))
        }
        What::Line => line(film, index),
        What::Move => towers.map(|towers| towers.describe(step.moves)).unwrap_or_default(),
        What::Return => format!("This call {}.", outcome(call)),
        What::Resume(child) => {
            let child = &film.calls[child];
            format!("Back from {}, which {}.", shortened(&child.to_string(), 60), outcome(child))
        }
        What::End if film.is_cut => {
            "A page has room for no more steps. A terminal shows the rest.".into()
        }
        What::End => recording.ending(),
    }];
    let is_marked =
        film.mistake == Some(index) || (step.what == What::End && film.mistake.is_some());
    if let Some(mistake) = recording.mistake.as_ref().filter(|_| is_marked) {
        if step.what == What::Line {
            lines.clear();
        }
        // The ending may have said it already.
        let (_, words) = mistake.headline.split_once(": ").unwrap_or_default();
        if !lines.concat().contains(words) {
            lines.push(mistake.headline.clone());
        }
        lines.push(mistake.question.clone());
    }
    lines.join("\n").trim_end().to_string()
}

/// Says how a call came back, as in `returns 7`.
pub(super) fn outcome(call: &Call<'_>) -> String {
    let changed = call.after.iter().filter(|value| !call.arguments.contains(value));
    let changed: Vec<String> = changed.map(|value| shortened(&value.to_string(), 60)).collect();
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

fn line(film: &Film<'_>, index: usize) -> String {
    let Step { piece, call, .. } = film.steps[index];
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
    let is_taken = film.calls[call].lines.iter().any(|&line| branch.contains(line));
    match piece.around(Kind::Loop).is_none()
        && film.calls[call].returned
        && branch.children().next().is_some()
    {
        true if is_taken => "The condition is true.".to_string(),
        true => "The condition is false.".to_string(),
        false => "It tests the condition.".to_string(),
    }
}
