//! Names the cause of a mistake, where a cure and the trace agree on it.

use hanoi_trace::{Call, Change, Edit, Kind, Piece, Role};

use super::finding::Finding;
use super::run::TracedRun;
use crate::Mistake;
use crate::diagnosis::cause::{self, Cause};

/// Returns whether `mistake` only says what came out. Any other name says more than a cause does.
pub(super) fn is_symptom(mistake: Mistake) -> bool {
    use Mistake::{IllegalMove, TooLong, Unsolved, WrongGoal, WrongValue};
    matches!(mistake, IllegalMove | Unsolved | TooLong | WrongValue | WrongGoal)
}

/// Returns the cause that lies at `piece`, where `edit` is a cure.
pub(super) fn cause(run: &TracedRun<'_>, edit: &Edit<'_>, piece: Piece<'_>) -> Option<Cause> {
    let function = piece.function()?;
    // The first call of that function is the one whose steps have gone wrong.
    let call = run.suspects().into_iter().find(|call| call.function == function)?;
    let mut smaller = run.children(call);
    smaller.retain(|child| child.function == function);
    let sites: Vec<Piece<'_>> = smaller.iter().filter_map(|child| child.site).collect();

    let is_argument = edit.change == Change::Arguments || edit.blamed != piece;
    let is_other_variable =
        edit.change == Change::Arguments || matches!(edit.blamed.kind(), Kind::Name | Kind::Number);
    let is_about_moves = run.failure.report.mistake() != Mistake::WrongValue;
    match (edit.change, &sites[..], &function.own_calls()[..]) {
        (Change::Order, _, _) if !run.children(call).is_empty() => Some(cause::STEP_ORDER),
        (Change::NewStep, _, _) => Some(cause::MISSING_STEP),
        (Change::Removal | Change::NewCase | Change::Return | Change::Order, _, _) => None,
        (_, [], _) if is_base_case(piece) => Some(cause::BASE_CASE),
        (_, [made, ..], [first, _]) if is_argument && [made, first] == [&piece; 2] => {
            Some(cause::FIRST_CALL)
        }
        (_, [_, made], [_, second]) if is_argument && [made, second] == [&piece; 2] => {
            Some(cause::SECOND_CALL)
        }
        (_, _, [_, _])
            if is_about_moves
                && is_other_variable
                && names_a_move(piece)
                && !is_base_case(piece) =>
        {
            Some(cause::MIDDLE_MOVE)
        }
        _ => None,
    }
}

/// Returns whether `piece` is in a branch that ends a recursive function without its call, or is the
/// condition of one.
pub(super) fn is_base_case(piece: Piece<'_>) -> bool {
    let calls = piece.function().map(Piece::own_calls).unwrap_or_default();
    let recurses = |part: Piece<'_>| calls.iter().any(|&call| part.contains(call));
    let is_branch =
        |part: &Piece<'_>| part.is(Kind::Arm) || (part.is(Kind::Block) && part.is_in(Kind::If));
    let branch = match piece.parent() {
        Some(choice) if piece.role() == Role::Condition => choice.children().find(is_branch),
        _ => piece.ancestors().find(is_branch),
    };
    let ends_function =
        |branch: Piece<'_>| branch.has(Kind::Return) || branch.parent().is_some_and(recurses);
    !calls.is_empty() && branch.is_some_and(|branch| !recurses(branch) && ends_function(branch))
}

/// Returns whether `piece` is a step that is made from two or more of the function's parameters.
fn names_a_move(piece: Piece<'_>) -> bool {
    let bindings = piece.all(Kind::Name).filter_map(Piece::binding);
    let is_step = matches!(piece.kind(), Kind::Call | Kind::Macro | Kind::Try | Kind::Other);
    is_step
        && piece.own_calls().is_empty()
        && bindings.filter(|binding| binding.is_in(Kind::Function)).count() >= 2
}

/// Finds a call that hands its own puzzle, less one disk, to a single smaller call.
pub(super) fn top_disk_first<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let root = run.root()?;
    let size = |call: &Call<'_>| call.arguments.first()?.value?.text().parse::<u32>().ok();
    let mut smaller = run.children(root);
    smaller.retain(|call| call.function == root.function && size(call) > Some(1));
    let [rest] = smaller[..] else { return None };
    let is_illegal = run.failure.report.mistake() == Mistake::IllegalMove;
    let is_same_puzzle =
        size(rest)? + 1 == size(root)? && rest.arguments[1..] == root.arguments[1..];
    let finding =
        Finding::new(rest.site?, "this needs all three pegs").because(cause::TOP_DISK_FIRST);
    (is_illegal && is_same_puzzle).then_some(finding)
}
