//! What a trace shows of a call that never gives its answer.

use hanoi_trace::{Call, Kind, Piece, Role, Shape, Stop, Style, Value};

use super::finding::{Finding, first_variable, gets_past};
use super::repeats;
use super::run::TracedRun;
use crate::diagnosis::cause;
use crate::{Mistake, Report};

pub(super) const PANICS: &str = "it panics here";

/// A loop that has made this many rounds is where a stopped run spends its time.
const MANY_ROUNDS: usize = 200;

/// Returns the recursive call that asked for a size below 0.
fn call_below_zero<'a>(run: &TracedRun<'a>) -> Option<Piece<'a>> {
    let panic = run.failure.report.evidence.panic.as_ref()?;
    let difference = run.panicked_at().filter(|_| panic.is_in_subtraction())?;
    let is_under_way =
        |function: Piece<'_>| run.waiting().iter().any(|call| call.function == function);
    let is_smaller = |function: Piece<'_>| is_under_way(function) || run.stub.asks_for(function);
    let call = difference.parent().filter(|call| call.callee().is_some_and(is_smaller))?;
    // The size is the first argument, or else what the base case tests.
    let variable = difference.children().next()?.binding();
    let mut conditions =
        call.function()?.descendants().filter(|piece| piece.role() == Role::Condition);
    let is_size = call.child(Role::Argument) == Some(difference)
        || variable.is_some_and(|variable| conditions.any(|condition| condition.uses(variable)));
    // A place in a grid is no size: some calls leave it as it is, or make it larger.
    let place = call.children().position(|child| child == difference)?;
    let shrinks = |other: &Piece<'_>| {
        let argument = other.children().nth(place).filter(|argument| argument.is(Kind::Binary));
        let grows = argument.is_some_and(|sum| sum.children().any(|sign| sign.text() == "+"));
        let stays =
            variable.is_some() && other.children().nth(place).and_then(Piece::binding) == variable;
        !grows && !stays
    };
    let is_size = is_size && call.function()?.own_calls().iter().all(shrinks);
    (is_size && difference.children().last()?.is(Kind::Number)).then_some(call)
}

/// Returns the recursive call of the function that panics, if nothing could ever lead round it.
fn unavoidable_call<'a>(run: &TracedRun<'a>) -> Option<Piece<'a>> {
    let function = run.panicked_at()?.function()?;
    let call = *function.own_calls().first()?;
    let chooses = |piece: Piece<'_>| {
        use Kind::{Closure, If, Loop, Match, Return, Try};
        matches!(piece.kind(), If | Match | Loop | Closure | Return | Try)
            || ["&&", "||"].contains(&piece.text())
    };
    let mut before = function.descendants().take_while(|&piece| piece != call);
    let is_passed_on =
        |piece: Piece<'_>| matches!(piece.kind(), Kind::Return | Kind::Try) && piece.contains(call);
    before.all(|piece| !chooses(piece) || is_passed_on(piece)).then_some(call)
}

fn has_recursed(run: &TracedRun<'_>) -> bool {
    run.waiting().iter().any(|call| run.is_recursive(call))
}

/// Returns the test's report, under a truer name if the trace shows an endless recursion.
pub(super) fn name_ending(run: &TracedRun<'_>) -> Report {
    let report = run.failure.report.clone();
    let fact = if run.failure.is_crash && run.trace.stop == Some(Stop::Depth) {
        "Each of these calls waits for the next."
    } else if report.mistake() == Mistake::Panic && call_below_zero(run).is_some() {
        "The next call would have a size below 0, and an unsigned number can't go there."
    } else if report.mistake() == Mistake::Panic && unavoidable_call(run).is_some() {
        let fact = "It has no base case: nothing lets it return before it calls itself.";
        if !has_recursed(run) {
            return report.fact(fact);
        }
        fact
    } else {
        return report;
    };
    let question = if back_at_a_place(&run.waiting()).is_some() {
        "A call comes back to a place where another one is waiting. Has that place been marked by \
         then, and does a mark end the call?"
    } else {
        "For which size does your function answer without calling itself? Does every call get \
         closer to that size, and never skip it?"
    };
    Report::new(Mistake::EndlessRecursion, "the calls never reach a base case")
        .fact(fact)
        .ask(question)
}

/// Returns what is wrong whatever a search for a repair may find.
pub(super) fn certain<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    if run.trace.stop == Some(Stop::Input) && run.failure.is_crash {
        let line = *run.waiting().last()?.lines.last()?;
        return Some(Finding::new(line, "this reads the keyboard").because(cause::KEYBOARD));
    }
    let is_out_of_time =
        run.failure.report.mistake() == Mistake::EndlessLoop && run.trace.stop == Some(Stop::Steps);
    is_out_of_time.then(|| repeats::worked_out_again(run)).flatten().or_else(|| too_much_work(run))
}

/// Returns where a run has gone on without end, or has panicked.
pub(super) fn place<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    if run.failure.is_crash {
        return endless_call(run).or_else(|| endless_loop(run));
    }
    if let Some(call) = unavoidable_call(run).filter(|_| has_recursed(run)) {
        return Some(Finding::new(call, "this call is always made"));
    }
    if let Some(call) = call_below_zero(run) {
        // Steps of 1 can't skip a base case, so that has to be at fault.
        let step = run.panicked_at()?;
        let size = step.children().next()?.binding().filter(|_| step.text().ends_with("- 1"));
        let tests_size = |case: &Finding<'a>| size.is_some_and(|size| case.piece.uses(size));
        let base_case = gets_past(run.waiting().last()?).filter(tests_size);
        return base_case.or(Some(Finding::new(call, "this call would go below 0")));
    }
    // After so many calls, a number that overflows is more likely a victim than the cause.
    Some(Finding::new(run.panicked_at()?, PANICS).doubtful_if(run.trace.stop == Some(Stop::Depth)))
}

/// Finds the call with which a function that is no recursion starts one that is far too big.
fn too_much_work<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let [outer, inner, ..] = run.waiting()[..] else { return None };
    let is_stopped = run.failure.is_crash && run.trace.stop == Some(Stop::Steps);
    let recurses = run.calls[1..].iter().any(|call| call.function == outer.function);
    let is_big = is_stopped && endless_loop(run).is_none() && !recurses;
    is_big.then_some(Finding::new(inner.site?, "this has too much to do"))
}

/// Finds the first call that is no smaller than its caller, or else the only one that repeats.
fn endless_call<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let waiting = run.waiting();
    let last = waiting.last().filter(|_| run.trace.stop == Some(Stop::Depth))?;
    if let Some(call) = back_at_a_place(&waiting) {
        return useless_mark(run, call);
    }
    let stuck = waiting.windows(2).find(|pair| {
        let [caller, call] = [pair[0], pair[1]];
        // A grid or a list that is only handed on says nothing of the size.
        let is_handed_on = caller.arguments.first() == call.arguments.first()
            && call
                .arguments
                .first()
                .and_then(|first| first.value)
                .is_some_and(|first| first.target().shape() != Shape::Plain);
        let is_no_smaller = !is_handed_on && size(caller).is_some() && size(call) >= size(caller);
        caller.function == call.function && (is_no_smaller || caller.arguments == call.arguments)
    });
    if let Some([caller, call]) = stuck {
        let made = first_variable(call.site?).filter(|variable| !variable.is_mutable());
        // What a smaller call has returned is not the problem's size.
        let place = made.and_then(Piece::parent).filter(|made| made.own_calls().is_empty());
        let place = place.unwrap_or(call.site?);
        let base_case =
            gets_past(call).filter(|_| call.arguments == caller.arguments && is_smallest(call));
        return base_case.or(Some(Finding::new(place, "this problem is no smaller")));
    }
    let is_only = waiting.iter().rev().take(10).all(|call| call.site == last.site);
    is_only.then_some(Finding::new(last.site?, "this call is made again and again"))
}

/// Returns whether `call` has an input that can't be cut in two smaller ones: an empty text, a list
/// of at most one item, or a 0 that has been halved.
fn is_smallest(call: &Call<'_>) -> bool {
    let written =
        call.site.into_iter().flat_map(Piece::children).filter(|own| own.role() == Role::Argument);
    let is_half_of_0 = call.arguments.iter().zip(written).any(|(argument, written)| {
        written.text().ends_with("/ 2") && argument.value.is_some_and(|value| value.text() == "0")
    });
    let first = call.arguments.first().and_then(|first| first.value).map(Value::target);
    is_half_of_0
        || first.is_some_and(|input| match input.shape() {
            Shape::Text => input.text().is_empty(),
            shape => shape == Shape::List && input.children().len() <= 1,
        })
}

/// Returns a call that others have led back to, if they go round in a circle and can leave marks.
fn back_at_a_place<'r, 'a>(waiting: &[&'r Call<'a>]) -> Option<&'r Call<'a>> {
    // The innermost call may be one that would have returned at once.
    let [earlier @ .., last, _] = waiting else { return None };
    let is_same =
        |call: &&Call<'a>| call.function == last.function && call.arguments == last.arguments;
    let circle = earlier.iter().rev().position(is_same)?;
    let can_mark = last.arguments.iter().any(|argument| argument.parameter.is_lent());
    (circle > 0 && can_mark).then_some(*last)
}

/// Finds why a change to a `&mut` argument has not ended the `call` that came back to its place.
fn useless_mark<'a>(run: &TracedRun<'a>, call: &Call<'a>) -> Option<Finding<'a>> {
    let site = call.site?;
    let is_mark = |step: &Piece<'_>| {
        let changes = step.is_assignment() || ["insert", "push"].contains(&step.name());
        let place = step.children().next().and_then(Piece::path_around);
        changes && place.is_some_and(|place| place.variable.is_lent())
    };
    let mark = site.function()?.descendants().find(is_mark)?;
    if mark.id() > site.id() {
        let fact = "The calls go round in a circle, since nothing has changed when they come back.";
        return Some(Finding::new(mark, "this mark is set only after the calls").fact(fact.into()));
    }
    // The case in which a search succeeds is not the one that should stop at a mark.
    let could_stop = |&(condition, _): &(Piece<'a>, bool)| {
        let branch =
            condition.parent().and_then(|own| own.children().find(|own| own.is(Kind::Block)));
        let succeeds = branch.is_some_and(|own| own.descendants().any(|own| own.text() == "true"));
        condition.id() < mark.id() && !succeeds
    };
    let (condition, _) = run.tests(call).into_iter().rfind(could_stop)?;
    // A line that changes nothing sets no mark.
    let mut arguments = run.calls.first()?.arguments.iter().zip(&call.arguments);
    let is_marked = arguments.any(|(first, now)| now.parameter.is_lent() && first != now);
    is_marked.then(|| Finding::new(condition, "a call that comes back to a mark gets past this"))
}

/// Returns a call's first argument if that is a number, and else how long it is.
fn size(call: &Call<'_>) -> Option<i64> {
    let text = call.arguments.first()?.text(Style::Debug)?;
    Some(text.parse().unwrap_or(text.len() as i64))
}

fn endless_loop<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let mut loops = Vec::new();
    for call in run.waiting() {
        let Some(&running) = call.lines.last() else { continue };
        let rounds = |repeat: Piece<'_>| call.lines.iter().filter(|&&line| line == repeat).count();
        loops.extend(
            running
                .ancestors()
                .filter(|&piece| piece.is(Kind::Loop) && rounds(piece) >= MANY_ROUNDS),
        );
    }
    match loops[..] {
        [repeat] => Some(Finding::new(repeat, "this loop goes on and on")),
        _ => None,
    }
}
