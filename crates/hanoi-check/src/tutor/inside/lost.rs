//! Finds the line on which a part of the answer gets lost.

use hanoi_trace::{Call, Kind, Piece, Role, Shape};

use super::answer::Answer;
use super::changes::Change;
use super::finding::{Finding, earlier_variables, first_variable, gets_past, is_long_chain};
use super::grain::{Grain, count};

/// Returns a loss that the variables show outright.
pub(super) fn seen<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    let part = answer.missing()?;
    taken_out(answer, part).or_else(|| in_no_smaller_call(answer, part))
}

/// Returns the place at which a missing part should have got into the answer.
pub(super) fn likely<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    let part = answer.missing()?;
    not_returned(answer, part)
        .or_else(|| put_elsewhere(answer, part))
        .or_else(|| ends_too_soon(answer, part))
}

/// Finds the line that takes `part` out of the variable that becomes the answer.
fn taken_out<'a>(answer: &Answer<'a, '_>, part: &str) -> Option<Finding<'a>> {
    let Answer { changes, grain, .. } = answer;
    let becomes_answer = |variable: Option<Piece<'a>>| {
        let last = changes.iter().rfind(|change| change.variable == variable);
        last.is_some_and(|last| grain.parts(last.value) == answer.yours)
    };
    let loss = changes
        .iter()
        .rposition(|change| answer.gain(change, part) < 0 && becomes_answer(change.variable))?;
    let Change { line, variable, .. } = changes[loss];
    let gain = changes[..loss]
        .iter()
        .rfind(|change| answer.gain(change, part) > 0 && change.variable == variable);
    let part = grain.shown(part);
    let name = variable?.name();
    let fact = match gain {
        Some(gain) => format!("The {part} that line {} puts into `{name}`", gain.line.line()),
        None => format!("The {part} that was in `{name}`"),
    };
    let finding = Finding::new(line, format!("this takes the {part} out of `{name}`"));
    Some(finding.fact(format!("{fact} is gone after line {}.", line.line())))
}

/// Finds where the problem is split, if `part` goes to none of the smaller calls.
fn in_no_smaller_call<'a>(answer: &Answer<'a, '_>, part: &str) -> Option<Finding<'a>> {
    let root = answer
        .run
        .root()
        .filter(|root| root.after.is_empty() && count(&answer.yours, part) == 0)?;
    let name = answer.argument_with(root, part)?;
    let smaller = answer.run.smaller_calls();
    if smaller.len() < 2 || smaller.iter().any(|call| answer.argument_with(call, part).is_some()) {
        return None;
    }
    let whole = answer.grain.parts(root.arguments.first()?.value?);
    let nearest = if whole.first().is_some_and(|first| first == part) {
        smaller.first()
    } else {
        smaller.last()
    };
    let site = nearest?.site?;
    // A half that is made on an earlier line only passes through a variable.
    let made = first_variable(site).and_then(|half| {
        answer
            .changes
            .iter()
            .rfind(|change| change.variable == Some(half))
            .map(|change| change.line)
    });
    let part = answer.grain.shown(part);
    let fact = format!("The {part} is in `{name}`, but none of the smaller calls gets it.");
    Some(Finding::new(made.unwrap_or(site), format!("the {part} is left out here")).fact(fact))
}

/// Finds the one loop that makes no round, if parts are missing.
pub(super) fn empty_loop<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    answer.missing()?;
    let lines: Vec<Piece<'a>> =
        answer.run.suspects().iter().flat_map(|call| call.lines.clone()).collect();
    let reached = lines.iter().flat_map(|line| line.children());
    let is_empty = |piece: &Piece<'_>| piece.is(Kind::Loop) && !lines.contains(piece);
    let [repeat] = reached.filter(is_empty).collect::<Vec<Piece<'a>>>()[..] else { return None };
    let finding = Finding::new(repeat, "this loop makes no round");
    if answer.run.failure.report.evidence.is_base_case && !repeat.own_calls().is_empty() {
        let choice = gets_past(answer.run.root()?).filter(|own| own.piece.id() < repeat.id());
        return choice.or(Some(finding));
    }
    let range = repeat.child(Role::Value).filter(|range| range.is(Kind::Range));
    Some(finding.doubtful_if(range.is_some_and(|range| !earlier_variables(range).is_empty())))
}

/// Finds the last helper that is given `part`, and returns the answer without it.
fn not_returned<'a>(answer: &Answer<'a, '_>, part: &str) -> Option<Finding<'a>> {
    let gives_answer = |call: &&Call<'a>| {
        let result = call.result.filter(|result| result.target().shape() != Shape::Plain);
        result.is_some_and(|result| answer.grain.parts(result) == answer.yours)
    };
    let helper = answer.run.suspects().into_iter().rfind(gives_answer)?;
    let argument = answer.argument_with(helper, part).filter(|_| helper.parent.is_some())?;
    let label = format!("the {} in `{argument}` is not in this result", answer.grain.shown(part));
    Some(Finding::new(answer.run.result_of(helper)?, label))
}

/// Finds the line that adds `part` to a variable of the call's own, where the answer is what the
/// call leaves in a `&mut` argument.
fn put_elsewhere<'a>(answer: &Answer<'a, '_>, part: &str) -> Option<Finding<'a>> {
    let lent = answer.run.root()?.after.first()?.name();
    let mut changes = answer.changes.iter();
    let change = changes.rfind(|change| {
        answer.gain(change, part) > 0 && !change.variable.is_some_and(Piece::is_lent)
    })?;
    let own = change.variable?.name();
    let label =
        format!("the {} goes into `{own}`, and not into `{lent}`", answer.grain.shown(part));
    Some(Finding::new(change.line, label))
}

/// Finds the result of a call that has gone right as far as it goes. In a few characters, that
/// could be luck.
fn ends_too_soon<'a>(answer: &Answer<'a, '_>, part: &str) -> Option<Finding<'a>> {
    let [call] = answer.run.suspects()[..] else { return None };
    let is_start = answer.grain != Grain::Characters && answer.right_start() == answer.yours.len();
    let smaller = answer.run.smaller_calls();
    let gets_part = |call: &Call<'a>| answer.argument_with(call, part).is_some();
    let is_lost_earlier = gets_part(call) && !smaller.iter().any(|call| gets_part(call));
    let has_steps = call.after.is_empty() && !smaller.is_empty() && !is_lost_earlier;
    let result = answer.run.result_of(call)?;
    let finding = Finding::new(result, "this is right so far, but ends too soon")
        .doubtful_if(is_long_chain(result));
    (is_start && has_steps && !answer.yours.is_empty()).then_some(finding)
}
