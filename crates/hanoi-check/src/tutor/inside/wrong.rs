//! Finds the line on which a part of the answer is first wrong, or in the wrong place.

use hanoi_cli::text::excerpt;
use hanoi_trace::{Kind, Piece};

use super::answer::Answer;
use super::changes::Change;
use super::finding::{Finding, earlier_variables};
use super::grain::{count, is_within};

/// Finds the first value that has the right parts in the wrong order.
pub(super) fn first_misplaced<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    let Answer { yours, right, grain, .. } = answer;
    if yours.len() != right.len()
        || right.iter().any(|part| count(yours, part) != count(right, part))
    {
        return None;
    }
    let (change, parts) =
        answer.made().find(|(_, parts)| is_within(parts, yours) && !is_within(parts, right))?;
    let label = format!("the order first goes wrong in {}", excerpt(&change.value.to_string(), 36));
    let finding = blame(change, label);
    // A line that joins several parts decides their order itself.
    let adds_one_part =
        parts.len() == change.before.map_or(0, |before| grain.parts(before).len()) + 1;
    // What only goes into a part's text does not choose its place.
    let is_chosen_before = adds_one_part && !change.is_unsure && !change.line.has(Kind::Macro);
    Some(if is_chosen_before { blame_input(finding) } else { finding })
}

/// Finds the first value that has the answer's first wrong part, with its neighbours there.
pub(super) fn first_wrong_part<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    let Answer { yours, right, grain, run, .. } = answer;
    let place = answer.right_start();
    let part = yours.get(place).filter(|_| !right.is_empty() && !is_within(yours, right))?;
    let covers = |parts: &[String]| {
        let mut starts = (place + 1).saturating_sub(parts.len())..=place;
        starts.any(|start| yours[start..].starts_with(parts))
    };
    // The value with which the answer rightly starts may fit the wrong place too.
    let start = answer
        .made()
        .find(|(_, parts)| yours[..place].starts_with(parts))
        .map(|(change, _)| change);
    let is_start = |change: &Change<'a>| {
        start.is_some_and(|start| {
            start.value == change.value && start.line.line() == change.line.line()
        })
    };
    let (change, _) = answer.made().find(|(change, parts)| covers(parts) && !is_start(change))?;

    let shown = grain.shown(part);
    let label = match count(right, part) {
        wanted @ 1.. if count(&yours[..=place], part) > wanted => {
            format!("this gives {shown} once too often")
        }
        _ => format!("the first wrong part, {shown}, comes from here"),
    };
    // A smaller call does what it is asked, so it has been asked for the wrong thing.
    let is_smaller_call = run.smaller_calls().iter().any(|call| call.site == Some(change.line));
    Some(match blame(change, label) {
        finding if change.is_unsure => finding,
        finding if is_smaller_call => finding.doubtful_if(false),
        finding => blame_input(finding),
    })
}

/// A line can be right, and only be given something wrong by an earlier one.
fn blame<'a>(change: &Change<'a>, label: String) -> Finding<'a> {
    let has_input = !earlier_variables(change.line).into_iter().all(Piece::is_mutable);
    Finding::new(change.line, label).doubtful_if(change.is_unsure || has_input)
}

/// Moves a finding back to the `let` that has worked out its line's input, if nothing else uses that.
fn blame_input(finding: Finding<'_>) -> Finding<'_> {
    let line = finding.piece;
    let mut inputs = earlier_variables(line);
    inputs.retain(|input| !input.is_mutable());
    let is_for_this_line = |&input: &Piece<'_>| {
        input.function().is_some_and(|all| all.uses_of(input).all(|name| line.contains(name)))
    };
    match inputs.last().and_then(|input| input.parent()) {
        Some(maker) if inputs.iter().all(is_for_this_line) => {
            let fact = format!("Line {}: {}.", line.line(), finding.label);
            Finding::new(maker, format!("line {} goes wrong with this", line.line())).fact(fact)
        }
        _ => finding,
    }
}
