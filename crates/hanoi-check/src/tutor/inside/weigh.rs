//! Chooses among the witnesses. To point at no line is better than to point at a wrong one.

use hanoi_trace::{Change, Piece};

use super::answer::Answer;
use super::finding::{Finding, widen};
use super::repair::{Extent, Repair};
use super::run::TracedRun;
use super::{ending, left, lost, naming, reach, result, unused, wrong};

/// With cures on more lines than this, the search singles out none.
const MAX_LINES: usize = 2;

/// Returns the places to point at, the likeliest first. `search` is slow, and may not be needed.
///
/// A finding that is still doubtful is only worth a sentence.
pub(super) fn findings<'a>(
    run: &TracedRun<'a>,
    search: &dyn Fn() -> Vec<Repair<'a>>,
) -> Vec<Finding<'a>> {
    if let Some(finding) = ending::certain(run) {
        return vec![finding];
    }
    let mut findings = weighed(run, search);
    if !naming::is_symptom(run.failure.report.mistake()) {
        findings.iter_mut().for_each(|finding| finding.cause = None);
    }
    findings
}

fn weighed<'a>(run: &TracedRun<'a>, search: &dyn Fn() -> Vec<Repair<'a>>) -> Vec<Finding<'a>> {
    // What is seen to get lost needs no other witness.
    let answer = Answer::of(run);
    let answer = answer.as_ref();
    if let Some(loss) = answer.and_then(lost::seen) {
        return vec![loss];
    }

    let mut repairs = search();
    let extent = repairs.first().map(|repair| repair.extent);
    let has_cure = extent.is_some_and(|extent| extent != Extent::Call);
    // A new case can hide any mistake in the old one.
    let is_new_case = repairs.first().is_some_and(|repair| repair.edit.change == Change::NewCase);
    let is_cured = extent == Some(Extent::Whole) && !is_new_case;
    let is_confirmed = |finding: &Finding<'_>| repairs.iter().any(|repair| is_at(repair, finding));

    // A slip in the source can be harmless, so a cure somewhere else outweighs it.
    let other_order = run.calls.first().and_then(|call| run.stub.other_order(call.function));
    let slip = other_order
        .or_else(|| unused::only_printed(run))
        .or_else(|| unused::thrown_away(run))
        .or_else(|| unused::lent_copy(run))
        .or_else(|| left::changed_copy(run));
    if let Some(slip) = slip.filter(|slip| !is_cured || is_confirmed(slip)) {
        return vec![slip];
    }

    // For a missing undo, the search blames the line that makes the change. That line is right.
    let is_undo = repairs.iter().all(|repair| repair.edit.change == Change::NewStep);
    let gap = left::not_taken_back(run).filter(|gap| !is_cured || is_undo || is_confirmed(gap));
    if let Some(gap) = gap {
        return vec![gap];
    }

    let origin = ending::place(run)
        .or_else(|| naming::top_disk_first(run))
        .or_else(|| reach::past_the_base_case(run))
        .or_else(|| left::wrong_place(run))
        .or_else(|| answer.and_then(in_parts))
        .or_else(|| reach::call_beside_child(run))
        .or_else(|| result::wrong_step(run))
        .or_else(|| result::returned(run));
    let traced_to = origin.as_ref().map(|origin| origin.piece);
    if let Some(origin) = origin.filter(|origin| !origin.is_doubtful || is_confirmed(origin)) {
        let is_old_case = answer.is_some() && naming::is_base_case(origin.piece);
        let are_too_many = repairs.len() > MAX_LINES && extent != Some(Extent::Part);
        if !has_cure || (is_new_case && is_old_case) || (are_too_many && !is_confirmed(&origin)) {
            return vec![origin.doubtful_if(false)];
        }
        if repairs.len() > MAX_LINES && is_confirmed(&origin) {
            repairs.retain(|repair| is_at(repair, &origin));
        }
    }

    if !has_cure || (repairs.len() > MAX_LINES && extent != Some(Extent::Part)) {
        let origin = answer.and_then(in_parts).or_else(|| ending::place(run));
        return Vec::from_iter(origin.map(|origin| origin.doubtful_if(true)));
    }
    repairs.iter().take(MAX_LINES).map(|repair| of_repair(run, repair, traced_to)).collect()
}

/// Finds the first line that shows how the parts of the answer will go wrong.
fn in_parts<'a>(answer: &Answer<'a, '_>) -> Option<Finding<'a>> {
    lost::empty_loop(answer)
        .or_else(|| wrong::first_misplaced(answer))
        .or_else(|| wrong::first_wrong_part(answer))
        .or_else(|| lost::likely(answer))
}

fn is_at(repair: &Repair<'_>, finding: &Finding<'_>) -> bool {
    finding.piece.lines().contains(&repair.edit.blamed.line())
}

/// `traced_to` is where the trace shows the answer go wrong.
fn of_repair<'a>(
    run: &TracedRun<'a>,
    repair: &Repair<'a>,
    traced_to: Option<Piece<'a>>,
) -> Finding<'a> {
    let label = match repair.extent {
        _ if repair.edit.change == Change::NewCase => "a case is missing, here or just before",
        Extent::Whole => "a small change here makes the results right",
        Extent::Part => "one of the places that need a change",
        Extent::Function | Extent::Call => "a small change here mends this function",
    };
    let piece = widen(repair.edit.blamed);
    let mut cause = naming::cause(run, repair.edit, piece);
    // One of several edits proves little, unless the trace has led to the same call.
    if repair.extent == Extent::Part {
        let is_call =
            piece.callee().is_some() && traced_to.is_some_and(|place| place.contains(piece));
        cause = cause.filter(|_| is_call && repair.edit.change == Change::Arguments);
    }
    Finding { cause, ..Finding::new(piece, label) }
}
