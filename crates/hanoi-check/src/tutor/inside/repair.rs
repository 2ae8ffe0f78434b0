//! Searches for one or two small edits with which the test passes.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use hanoi_trace::{Change, Edit, Kind, Program};

use crate::tutor::process::message::{Failure, Message, Task};
use crate::tutor::process::supervisor;

/// The search gets this share of the test's own time limit.
const TIME_SHARE: f64 = 0.25;

/// So many fit into the child's environment on every system.
const MAX_TRIALS: usize = 1500;

/// So many edits of texts are tried in pairs.
const MAX_TEXTS: usize = 20;

/// With cures on more lines than this, the evidence singles out none.
const MAX_LINES: usize = 2;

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
}

/// The edits that were on together, and how far the test got.
struct Trial {
    edits: Vec<usize>,
    /// The case at which it failed, with its words, or `None` if it passed.
    end: Option<(usize, String)>,
}

/// Returns the name with which a test's words for a call start.
pub(crate) fn function_of(call: &str) -> &str {
    call.split('(').next().unwrap_or(call)
}

/// Returns the best cures, one for each line and the likeliest first.
pub(super) fn search<'a>(
    program: &Program,
    edits: &'a [Edit<'a>],
    failure: &Failure,
    time: Duration,
) -> Vec<Repair<'a>> {
    let deadline = Instant::now() + time.mul_f64(TIME_SHARE);
    let mut singles: Vec<usize> = (0..edits.len()).collect();
    singles.sort_by_key(|&index| edits[index].change);
    let mut trials =
        run(program, failure, singles.iter().map(|&index| vec![index]).collect(), deadline);

    let extent = |trial: &Trial| match &trial.end {
        None if trial.edits.len() == 1 => Some(Extent::Whole),
        None => Some(Extent::Part),
        Some((case, call)) => {
            let is_elsewhere = function_of(call) != function_of(&failure.call);
            (is_elsewhere && *case >= failure.case + MIN_MENDED_CASES).then_some(Extent::Function)
        }
    };
    if !trials.iter().any(|trial| extent(trial).is_some()) {
        trials = run(program, failure, combinations(edits, &trials, failure), deadline);
    }

    let rank = |trial: &Trial| {
        let rarest = trial.edits.iter().map(|&index| rarity(edits[index].change)).max();
        extent(trial).map(|extent| (extent, rarest))
    };
    let Some(best @ (extent, _)) = trials.iter().filter_map(rank).min() else { return Vec::new() };
    let mut repairs: Vec<Repair<'a>> = Vec::new();
    let cures = trials.iter().filter(|trial| rank(trial) == Some(best));
    // Each cure of several edits has several lines already.
    let cures = cures.take(if extent == Extent::Part { 1 } else { usize::MAX });
    for edit in cures.flat_map(|trial| &trial.edits).map(|&index| &edits[index]) {
        if repairs.iter().all(|known| known.edit.blamed.line() != edit.blamed.line()) {
            repairs.push(Repair { edit, extent });
        }
    }
    // A term that is missing from a result could also be added to what the result is made from.
    if repairs.iter().all(|repair| {
        matches!(repair.edit.change, Change::Term | Change::NewStep) && extent != Extent::Part
    }) {
        repairs.sort_by_key(|repair| Reverse(repair.edit.blamed.line()));
    }
    if repairs.len() > MAX_LINES && extent != Extent::Part {
        return Vec::new();
    }
    repairs.truncate(MAX_LINES);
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
    let reach = |trial: &&Trial| trial.end.as_ref().map_or(0, |&(case, _)| case);
    let mut further: Vec<&Trial> =
        singles.iter().filter(|trial| reach(trial) > failure.case).collect();
    further.sort_by_key(|trial| Reverse(reach(trial)));
    for trial in further {
        sets.extend(partners(trial.edits[0]).map(|other| vec![trial.edits[0], other]));
    }
    sets.truncate(MAX_TRIALS);
    sets
}

/// Runs as many of the trials as there is time for.
fn run(
    program: &Program,
    failure: &Failure,
    mut waiting: Vec<Vec<usize>>,
    deadline: Instant,
) -> Vec<Trial> {
    let mut trials = Vec::new();
    while !waiting.is_empty() && Instant::now() < deadline {
        let task = Task::Try { case: failure.case, trials: waiting.clone() };
        let time = deadline.saturating_duration_since(Instant::now());
        let Ok(messages) = supervisor::ask(&program.path(), &task, time) else { break };
        // If the child crashed, the trial that has no answer did that, and is left out.
        let answered = waiting.len().min(messages.len() + 1);
        for (edits, message) in waiting.drain(..answered).zip(messages) {
            match message {
                Message::Passed => trials.push(Trial { edits, end: None }),
                Message::Failed(Failure { case, call, .. }) => {
                    trials.push(Trial { edits, end: Some((case, call)) })
                }
                _ => {}
            }
        }
    }
    trials
}
