//! Finds the line by which a call leaves a wrong value at some place in a `&mut` argument.

use hanoi_trace::{Call, Difference, Event, Kind, Piece, Role, Shape, Stop, Value, differences};

use super::finding::{Finding, is_copy};
use super::reach;
use super::run::TracedRun;

/// Two values are compared at up to this many places.
const MAX_PLACES: usize = 100;

/// The first place in a `&mut` argument that is wrong when the call returns.
struct Place<'a> {
    /// The argument's name, and the way from there, such as `.left` or `[0][1]`.
    name: &'a str,
    path: String,
    /// Whether it ends up as `None`.
    is_empty: bool,
    /// The events by which it has just changed.
    changes: Vec<usize>,
}

impl<'a> Place<'a> {
    fn of(run: &TracedRun<'a>) -> Option<Place<'a>> {
        let (before, after) = run.wrong_argument()?;
        let right = run.right_value()?;
        let Difference { path, first, .. } = differences(after.value?, right.value(), 1).pop()?;
        let is_empty = first.is_some_and(|yours| yours.shape() == Shape::Nothing);
        let mut known = before.value?;
        let mut changes: Vec<(usize, bool)> = Vec::new();
        for (index, event) in run.trace.events.iter().enumerate() {
            let Some(now) = event.sight().and_then(|sight| Some(after.value?.at(sight.time)))
            else {
                continue;
            };
            let found = differences(known, now, MAX_PLACES);
            if found.iter().any(|at| path.starts_with(&at.path)) {
                // What has changed inside the place is gone with it.
                changes.retain(|&(_, is_inside)| !is_inside);
                changes.push((index, false));
            } else if found.iter().any(|at| at.path.starts_with(&path)) {
                changes.push((index, true));
            }
            known = now;
        }
        let changes = changes.into_iter().map(|(event, _)| event).collect();
        Some(Place { name: after.name(), path, is_empty, changes })
    }

    fn shown(&self) -> String {
        format!("`{}{}`", self.name, self.path)
    }
}

/// Finds the one line that has changed the wrong place, or else where the call has passed it by.
pub(super) fn wrong_place<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    // Items that are lost or added are followed one by one.
    let (before, after) = run.wrong_argument()?;
    let length = |value: Option<Value<'_>>| {
        value
            .map(Value::target)
            .filter(|list| list.shape() == Shape::List)
            .map(|list| list.children().len())
    };
    let right = run.right_value()?;
    if length(before.value) != length(after.value)
        || length(after.value) != length(Some(right.value()))
    {
        return None;
    }
    let place = Place::of(run)?;
    let shown = place.shown();
    let Some(&last) = place.changes.last() else {
        return reach::unreached_cell(run, &place.path, &shown).or_else(|| passed_by(run, &shown));
    };
    let (line, is_call) = running_before(run, last)?;
    let assigns = line.children().any(Piece::is_assignment);
    let finding = match take_in(line) {
        _ if is_call => Finding::new(line, format!("this call changes {shown}")),
        Some(take) if place.is_empty && !assigns => not_put_back(run, take, &shown),
        _ => Finding::new(line, format!("{shown} gets its wrong value here")),
    };
    Some(finding.doubtful_if(place.changes.len() > 1))
}

/// Finds where a call ends that has changed an argument for its smaller calls, and has left it so.
pub(super) fn not_taken_back<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let place = Place::of(run).filter(|_| question_on_restoring(run).is_some())?;
    let [change] = place.changes[..] else { return None };
    // `wrong_place` has more to say of a link that is taken out.
    let (line, _) = running_before(run, change).filter(|&(line, _)| take_in(line).is_none())?;
    let lines = &run.root()?.lines;
    let is_before_a_call = run.smaller_calls().iter().any(|call| change <= call.events.start);
    // In a loop, the change of some other round may have been taken back.
    let is_once = lines.iter().filter(|&&other| other == line).count() == 1;
    let label = format!("the call ends, and `{}` is still changed", place.name);
    let fact = format!("Line {} changes {}.", line.line(), place.shown());
    let finding = Finding::new(*lines.last()?, label).fact(fact);
    (is_before_a_call && is_once).then_some(finding)
}

/// Returns what to ask, if a call's own lines change an argument that it should leave as it was.
pub(super) fn question_on_restoring(run: &TracedRun<'_>) -> Option<String> {
    let (before, _) = run.wrong_argument().filter(|_| !run.smaller_calls().is_empty())?;
    let right = run.right_value()?;
    let is_own = |&event: &usize| running_before(run, event).is_some_and(|(_, is_call)| !is_call);
    let name = before.name();
    (before.value == Some(right.value()) && Place::of(run)?.changes.iter().any(is_own)).then(|| {
        format!(
            "`{name}` should end as it was before this call. If it has to change for a while, \
             where is that change taken back?"
        )
    })
}

fn take_in(line: Piece<'_>) -> Option<Piece<'_>> {
    line.all(Kind::Call).find(|call| call.name() == "take")
}

/// Finds the `take` that has emptied a place, or the condition that has kept it from being filled.
fn not_put_back<'a>(run: &TracedRun<'a>, take: Piece<'a>, shown: &str) -> Finding<'a> {
    let is_under = |&(condition, _): &(Piece<'a>, bool)| {
        condition.id() > take.id()
            && condition
                .parent()
                .is_some_and(|choice| choice.descendants().any(Piece::is_assignment))
    };
    match run.root().and_then(|root| run.tests(root).pop()).filter(is_under) {
        Some((condition, is_true)) => {
            let fact = format!("Line {} empties {shown}.", take.line());
            Finding::new(condition, format!("this is {is_true}, and nothing is put back"))
                .fact(fact)
        }
        None => Finding::new(take, format!("this empties {shown}, and nothing is put back")),
    }
}

/// Returns the suspect line that ran just before this event, and whether it is a trusted call.
fn running_before<'a>(run: &TracedRun<'a>, event: usize) -> Option<(Piece<'a>, bool)> {
    let was_running = |call: &&Call<'a>| call.events.start < event && event < call.events.end;
    let call = run.suspects().into_iter().rfind(was_running)?;
    if let Some(trusted) = run.children(call).into_iter().find(was_running) {
        return Some((trusted.site?, true));
    }
    run.own_events(call).into_iter().rev().find_map(|(index, earlier)| match *earlier {
        Event::Line { piece, .. } if index < event => Some((run.source.piece(piece), false)),
        _ => None,
    })
}

/// Finds where a call ends that has made no smaller call, and has not touched the place.
fn passed_by<'a>(run: &TracedRun<'a>, shown: &str) -> Option<Finding<'a>> {
    let root = run.root().filter(|_| run.smaller_calls().is_empty())?;
    let last = *root.lines.last()?;
    let decides = |&(condition, is_true): &(Piece<'a>, bool)| {
        is_true && condition.parent().is_some_and(|choice| choice.contains(last))
    };
    if let Some((condition, _)) = run.tests(root).pop().filter(decides) {
        return Some(Finding::new(condition, format!("this is true, so {shown} stays as it was")));
    }
    let label = format!("the call ends after this, and {shown} is as it was");
    // A call that only hands its work on has not chosen to end.
    let is_doubtful = root.lines.len() == 1 && !root.children.is_empty();
    Some(Finding::new(last, label).doubtful_if(is_doubtful))
}

/// Finds a variable that gets the change which a `&mut` argument should have got.
pub(super) fn changed_copy<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    // With no mark in the argument itself, a search comes back to the same place for ever.
    let is_endless = run.trace.stop == Some(Stop::Depth)
        && run.calls.first()?.arguments.iter().any(|argument| argument.parameter.is_lent());
    let place = Place::of(run).filter(|place| place.changes.is_empty());
    if place.is_none() && !is_endless {
        return None;
    }
    let right = run.right_value();
    // A copy of some other argument is no stand-in for the wrong one.
    let is_of_other = |copy: Piece<'_>| {
        let original = copy.children().next().and_then(Piece::binding).filter(|own| own.is_lent());
        original.zip(place.as_ref()).is_some_and(|(own, place)| {
            own.name() != place.name && own.function() == run.root().map(|root| root.function)
        })
    };
    // If the argument has changed anywhere, what was taken out may have gone back there.
    let is_untouched =
        run.wrong_argument().is_some_and(|(before, after)| before.value == after.value);
    for call in run.suspects() {
        let seen = run.own_events(call).into_iter().flat_map(|(_, event)| run.trace.seen(event));
        let seen: Vec<(usize, Value<'a>)> =
            seen.filter_map(|(seen, value)| Some((seen.variable, value?))).collect();
        for (index, &(id, value)) in seen.iter().enumerate() {
            let variable = run.source.piece(id);
            let Some(made) = variable
                .parent()
                .filter(|own| own.is(Kind::Let))
                .and_then(|own| own.child(Role::Value))
            else {
                continue;
            };
            let has_changed = seen[..index].iter().any(|&(other, old)| other == id && old != value);
            let name = variable.name();
            if let Some(copy) = made
                .descendants()
                .find(|&piece| is_copy(piece) && !is_of_other(piece))
                .filter(|_| has_changed)
            {
                return Some(Finding::new(
                    copy,
                    format!("`{name}` is a copy, and only that is changed"),
                ));
            }
            if made.is_method_call() && made.name() == "take" && has_changed && is_untouched {
                let label = format!("`{name}` is taken out and changed, and is not put back");
                return Some(Finding::new(made, label));
            }
            let is_right = right.as_ref().is_some_and(|right| right.value() == value);
            if place.is_some() && is_right && value.inner().shape() != Shape::Nothing {
                let label = format!("the right value goes into this new `{name}`, and stays there");
                return Some(Finding::new(variable, label));
            }
        }
    }
    None
}
