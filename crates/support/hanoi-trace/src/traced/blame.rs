//! Finds the probes that rustc's errors are about.

use super::copy::{PROBE_ENDS, PROBE_STARTS, TracedCopy};
use super::plan::{Move, Plan, Probe};
use crate::cargo::{Diagnostic, Place};
use crate::source::{Kind, Piece, Role};

/// rustc reports a move only once, so some sources need many rounds. From this one on, a variable
/// that is blamed loses all its probes.
const LAST_CAREFUL_ROUND: usize = 5;

const TRAIT_IS_MISSING: &str = "E0277";
const IS_BORROWED: &str = "E0502";

/// Leaves out what is blamed. Returns `false` if nothing more can be left out.
pub(super) fn omit_blamed<'a>(
    plan: &mut Plan<'a>,
    copy: &TracedCopy<'a>,
    errors: &[Diagnostic],
    round: usize,
) -> bool {
    let count = plan.losses();
    let without_parts = plan.without_parts.clone();
    let is_careful = round <= LAST_CAREFUL_ROUND;
    for error in errors {
        let main = error.places.first().and_then(|place| probe_at(copy, place));
        match culprit(copy, error) {
            Some(Probe::Value { variable: piece, .. } | Probe::Bound(piece))
                if is_careful
                    && error.code.as_deref() == Some(TRAIT_IS_MISSING)
                    && !without_parts.contains(&piece) =>
            {
                plan.without_parts.insert(piece);
            }
            // rustc names each look at a variable that is borrowed, so the others can stay.
            Some(blamed)
                if is_careful
                    && error.code.as_deref() == Some(IS_BORROWED)
                    && main == Some(blamed) =>
            {
                plan.omitted.insert(blamed);
            }
            Some(blamed @ Probe::Value { variable, at, byte }) => {
                // The probe that rustc names need not be the first one after a move.
                let mut bars = vec![barred_after(variable, at, byte)];
                let moves = moves(copy, error, variable);
                // Its last value must not be shown as current after a move that was not found.
                let is_lost = moves.is_empty() && is_about_a_move(error);
                // If the main place is another, this probe has only kept a borrow alive.
                if main != Some(blamed) && !is_about_a_move(error) {
                    plan.ended.extend(copy.probes.iter().filter(|probe| match **probe {
                        Probe::Value { variable: other, at, byte } => {
                            other == variable && bars[0](at, byte)
                        }
                        _ => false,
                    }));
                }
                for moved in moves {
                    bars.push(barred_after(variable, moved.piece, moved.piece.bytes().end));
                    if !plan.moves.contains(&moved) {
                        plan.moves.push(moved);
                    }
                }
                omit(plan, copy, |probe| match probe {
                    Probe::Value { variable: other, at, byte } => {
                        let is_barred = bars.iter().any(|bars| bars(at, byte));
                        other == variable && (is_barred || is_lost || !is_careful)
                    }
                    _ => false,
                });
            }
            Some(Probe::Bound(_)) if !is_careful => omit(plan, copy, is_bound),
            Some(blamed) => _ = plan.omitted.insert(blamed),
            None => {}
        }
    }
    if plan.losses() == count {
        // The errors are in the source's own code, where a probe has changed what is inferred.
        let places = errors.iter().filter_map(|error| error.places.first());
        let functions: Vec<_> =
            places.filter_map(|place| piece_at(copy, place)?.function()).collect();
        omit(plan, copy, |probe| {
            !matches!(probe, Probe::Step(_))
                && probe.piece().function().is_some_and(|function| functions.contains(&function))
        });
    }
    if plan.losses() == count {
        omit(plan, copy, is_bound);
    }
    plan.losses() > count
}

fn omit<'a>(plan: &mut Plan<'a>, copy: &TracedCopy<'a>, is_omitted: impl Fn(Probe<'a>) -> bool) {
    plan.omitted.extend(copy.probes.iter().copied().filter(|&probe| is_omitted(probe)));
}

fn is_bound(probe: Probe<'_>) -> bool {
    matches!(probe, Probe::Bound(_))
}

/// Of the probes that an error mentions, returns the one that is missed least.
fn culprit<'a>(copy: &TracedCopy<'a>, error: &Diagnostic) -> Option<Probe<'a>> {
    let places = error.places.iter().enumerate();
    let probes = places.filter_map(|(index, place)| Some((index, probe_at(copy, place)?)));
    let blamed = probes.min_by_key(|&(index, probe)| match probe {
        // A probe has kept a borrow alive which the source is done with. The main place is then a
        // look at the owner, which is worth more.
        Probe::Value { variable, byte, .. } if next_use(variable, byte).is_none() => {
            usize::from(index == 0)
        }
        Probe::Value { .. } | Probe::Glance { .. } | Probe::Bound(_) => 2,
        Probe::Around(_) | Probe::Parts(_) => 3,
        Probe::Step(_) => 4,
    });
    blamed.map(|(_, probe)| probe)
}

/// Returns the byte at which the source next uses `variable`.
fn next_use(variable: Piece<'_>, byte: usize) -> Option<usize> {
    let uses = variable.function()?.uses_of(variable);
    uses.map(|name| name.bytes().start).find(|&start| start >= byte)
}

/// Returns a test for the probes that fail if one would at the byte `start` of the piece `at`.
///
/// They are those that can run next, up to the next use of `variable`, which shows that it can be
/// looked at again. That may also be so after a jump, after a `variable = ...` around `at`, or
/// after a loop that has borrowed it.
fn barred_after<'a>(
    variable: Piece<'a>,
    at: Piece<'a>,
    start: usize,
) -> impl Fn(Piece<'a>, usize) -> bool {
    let jumps = |statement: Piece<'_>| {
        ["return", "break", "continue"]
            .contains(&statement.text().split([' ', ';']).next().unwrap_or(""))
    };
    let assigns = |statement: Piece<'a>| {
        let first_use = statement.uses_of(variable).next();
        statement != at
            && first_use.is_some_and(|name| name.bytes().start == statement.bytes().start)
    };
    let borrows_for_loop = |around: Piece<'a>| {
        let items = around.child(Role::Value).filter(|_| around.is(Kind::Loop));
        items.is_some_and(|items| items.uses(variable) && items.text().contains("mut"))
    };
    let dead_end = at.ancestors().find(|&around| {
        around.children().last().is_some_and(jumps) || assigns(around) || borrows_for_loop(around)
    });
    let end = next_use(variable, start).unwrap_or(usize::MAX);
    let end = dead_end.map_or(end, |block| end.min(block.bytes().end));
    move |other, byte| {
        let is_branch = |piece: &Piece<'_>| {
            piece.is(Kind::Arm) || (piece.is_in(Kind::If) && piece.role() != Role::Condition)
        };
        let is_other_branch = at.ancestors().filter(is_branch).any(|branch| {
            !branch.contains(other)
                && branch.parent().is_some_and(|all| all != other && all.contains(other))
        });
        (start..=end).contains(&byte) && !is_other_branch
    }
}

fn is_about_a_move(error: &Diagnostic) -> bool {
    error.code.as_deref() == Some("E0382")
}

/// Returns the moves of `variable` that an error tells of.
///
/// Only rustc's words tell a move from the other places that it names. If they change, no move is
/// found, and the variable is shown without a value.
fn moves<'a>(copy: &TracedCopy<'a>, error: &Diagnostic, variable: Piece<'a>) -> Vec<Move<'a>> {
    let mut moves = Vec::new();
    for place in error.places.iter().filter(|_| is_about_a_move(error)) {
        let is_move = place.label.contains("moved") && !place.label.contains("due to use");
        let piece = match probe_at(copy, place) {
            // The call that stands in for a `?` has moved it.
            Some(Probe::Around(piece)) if piece.is(Kind::Try) => piece.children().next(),
            Some(_) => None,
            None => piece_at(copy, place),
        };
        if let Some(piece) = piece.filter(|_| is_move) {
            moves.push(Move { variable, piece, is_partial: place.label.contains("partially") });
        }
    }
    moves
}

fn probe_at<'a>(copy: &TracedCopy<'a>, place: &Place) -> Option<Probe<'a>> {
    let (_, last) = place.text_before(&copy.files)?.rsplit_once(PROBE_STARTS)?;
    let (index, text) = last.split_once("*/")?;
    copy.probes.get(index.parse::<usize>().ok()?).copied().filter(|_| !text.contains(PROBE_ENDS))
}

/// Returns the innermost piece of the source at this place of the copy.
fn piece_at<'a>(copy: &TracedCopy<'a>, place: &Place) -> Option<Piece<'a>> {
    let mut parts = place.text_before(&copy.files)?.split(PROBE_STARTS);
    let first = parts.next()?.len();
    let later = parts.filter_map(|part| Some(part.split_once(PROBE_ENDS)?.1.len()));
    let byte = first + later.sum::<usize>();
    let is_there =
        |piece: &Piece<'_>| piece.file().name == place.file && piece.bytes().contains(&byte);
    copy.source.pieces().filter(is_there).last()
}
