//! Searches for one or two small edits with which the test passes.

use std::cmp::Reverse;
use std::time::Duration;

use hanoi_trace::{Change, Edit, Kind, Program, Role};

use super::finding::widen;
use crate::tutor::demand::function_of;
use crate::tutor::process::message::Failure;
use crate::tutor::trials::{MAX_STEPS, Trial, run};

/// So many fit into the child's environment on every system.
const MAX_TRIALS: usize = 1500;

/// So many edits of texts are tried in pairs.
const MAX_TEXTS: usize = 20;

/// An edit that mends only a few cases may do so by luck.
const MIN_MENDED_CASES: usize = 6;

/// An edit that is part of a cure.
pub(super) struct Repair<'a> {
    pub edit: &'a Edit<'a>,
    pub extent: Extent,
}

/// How much of a cure an edit is, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    /// With it, the test passes.
    Whole,
    /// It needs other edits.
    Part,
    /// It mends this function, and the test goes on to fail in another one.
    Function,
    /// It mends the call that failed and the next. That can only confirm another witness.
    Call,
}

/// Returns the best cures, one for each line and the likeliest first.
pub(super) fn search<'a>(
    program: &Program,
    edits: &'a [Edit<'a>],
    failure: &Failure,
    time: Duration,
) -> Vec<Repair<'a>> {
    let mut steps = MAX_STEPS;
    let mut singles: Vec<usize> = (0..edits.len()).collect();
    singles.sort_by_key(|&index| edits[index].change);
    let mut trials = run(
        program,
        failure.case,
        singles.iter().map(|&index| vec![index]).collect(),
        &mut steps,
        time,
    );

    let extent = |trial: &Trial| match (&trial.end, &trial.edits[..]) {
        (None, [_]) => Some(Extent::Whole),
        (None, _) => Some(Extent::Part),
        (Some((case, call)), chosen) => {
            // An edit that breaks the other function is no cure for this one.
            let is_in_other = |&index: &usize| {
                edits[index].blamed.function().is_some_and(|own| own.name() == function_of(call))
            };
            let is_elsewhere =
                function_of(call) != function_of(&failure.call) && !chosen.iter().any(is_in_other);
            if is_elsewhere && *case >= failure.case + MIN_MENDED_CASES {
                Some(Extent::Function)
            } else {
                (*case > failure.case + 1 && chosen.len() == 1).then_some(Extent::Call)
            }
        }
    };
    if trials.iter().all(|trial| extent(trial).is_none_or(|extent| extent == Extent::Call)) {
        let sets = combinations(edits, &trials, failure);
        trials.extend(run(program, failure.case, sets, &mut steps, time));
    }

    let rank = |trial: &Trial| {
        let rarest = trial.edits.iter().map(|&index| rarity(edits[index].change)).max();
        extent(trial).map(|extent| (extent, rarest.filter(|_| extent != Extent::Call)))
    };
    let Some(best @ (extent, _)) = trials.iter().filter_map(rank).min() else { return Vec::new() };
    trials.retain(|trial| rank(trial) == Some(best));
    // Each cure of several edits has several lines already.
    if extent == Extent::Part {
        trials.truncate(1);
    }
    let mut repairs: Vec<Repair<'a>> = Vec::new();
    for trial in &trials {
        for edit in trial.edits.iter().map(|&index| &edits[index]) {
            if repairs.iter().all(|known| known.edit.blamed.line() != edit.blamed.line()) {
                repairs.push(Repair { edit, extent });
            }
        }
    }
    // A term that is missing from a result could also be added to what the result is made from.
    if repairs.iter().all(|repair| {
        matches!(repair.edit.change, Change::Term | Change::NewStep)
            && matches!(extent, Extent::Whole | Extent::Function)
    }) {
        repairs.sort_by_key(|repair| Reverse(repair.edit.blamed.line()));
    }
    // Of two calls that are the same, the second has been copied from the first. And a cure in a
    // condition may only keep a faulty call from being made.
    if let [first, second] = &repairs[..] {
        let [first, second] = [first, second].map(|repair| widen(repair.edit.blamed));
        let is_copied = first.text() == second.text() && first.callee().is_some();
        let only_avoids = first.role() == Role::Condition
            && second.callee().is_some()
            && first.parent().is_some_and(|choice| choice.contains(second));
        if (is_copied || only_avoids) && extent == Extent::Whole {
            repairs.sort_by_key(|repair| Reverse(repair.edit.blamed.line()));
        }
    }
    repairs
}

/// A cure of a rarer kind may only make up for a mistake that is somewhere else.
fn rarity(change: Change) -> u8 {
    match change {
        Change::Arguments | Change::Word | Change::Return | Change::Order => 0,
        Change::NewCase | Change::Term | Change::NewStep => 1,
        Change::Removal => 2,
    }
}

/// Returns the sets of edits that are most likely to be a cure together.
fn combinations(edits: &[Edit<'_>], singles: &[Trial], failure: &Failure) -> Vec<Vec<usize>> {
    let all = || 0..edits.len();
    let partners = |one: usize| all().filter(move |&other| edits[one].goes_with(&edits[other]));
    let mut sets = Vec::new();

    // The same slip in several places.
    for one in all() {
        let alike: Vec<usize> =
            partners(one).filter(|&other| edits[other].likeness == edits[one].likeness).collect();
        if alike.iter().all(|&other| other > one) && alike.len() > 1 {
            sets.push([vec![one], alike.clone()].concat());
        }
        sets.extend(alike.into_iter().filter(|&other| other > one).map(|other| vec![one, other]));
    }
    // Two calls with their arguments mixed up, or two texts.
    let is_mix = |&index: &usize| edits[index].change == Change::Arguments;
    for one in all().filter(is_mix) {
        sets.extend(
            partners(one).filter(is_mix).filter(|&other| other > one).map(|other| vec![one, other]),
        );
    }
    let is_text = |&index: &usize| edits[index].blamed.is(Kind::Text);
    for one in all().filter(is_text).take(MAX_TEXTS) {
        sets.extend(
            partners(one)
                .filter(is_text)
                .filter(|&other| other > one)
                .take(MAX_TEXTS)
                .map(|other| vec![one, other]),
        );
    }
    // An edit that gets further, with any other.
    let mut further: Vec<&Trial> =
        singles.iter().filter(|trial| trial.reach() > Some(failure.case)).collect();
    further.sort_by_key(|trial| Reverse(trial.reach()));
    for trial in further {
        sets.extend(partners(trial.edits[0]).map(|other| vec![trial.edits[0], other]));
    }
    sets.truncate(MAX_TRIALS);
    sets
}
