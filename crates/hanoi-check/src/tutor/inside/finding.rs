//! A place to point at, and the name that a mistake gets from where its cure lies.

use hanoi_trace::{Change, Edit, Kind, Piece, Role};

use super::repair::{Extent, Repair};
use crate::diagnosis::cause::{self, Cause};
use crate::{Mistake, Report};

/// A place in the student's code, and the reason to point at it.
#[derive(Clone, Debug)]
pub(super) struct Finding<'a> {
    pub piece: Piece<'a>,
    /// A few words to stand beside it.
    pub label: &'static str,
    /// A better name than the test had for what went wrong.
    pub cause: Option<Cause>,
}

impl<'a> Finding<'a> {
    pub fn new(piece: Piece<'a>, label: &'static str) -> Finding<'a> {
        Finding { piece, label, cause: None }
    }

    pub fn because(self, cause: Cause) -> Finding<'a> {
        Finding { cause: Some(cause), ..self }
    }
}

/// Returns where to point for `repair`. `report` is what the test saw.
pub(super) fn of_repair<'a>(repair: &Repair<'a>, report: &Report) -> Finding<'a> {
    let label = match repair.extent {
        _ if repair.edit.change == Change::NewCase => "a case is missing, here or just before",
        Extent::Whole => "a small change here makes the test pass",
        Extent::Part => "one of the places that need a change",
        Extent::Function => "a small change here mends this function",
    };
    let piece = widen(repair.edit.blamed);
    // Any other name says more than the place does.
    let is_symptom = matches!(
        report.mistake(),
        Mistake::IllegalMove
            | Mistake::Unsolved
            | Mistake::TooLong
            | Mistake::WrongValue
            | Mistake::WrongGoal
    );
    let cause = cause(repair.edit, piece, report.mistake()).filter(|_| is_symptom);
    Finding { piece, label, cause }
}

/// Returns the expression around `piece`. To underline the one wrong word would give the fix away.
fn widen(piece: Piece<'_>) -> Piece<'_> {
    let mut wide = piece;
    while let Some(parent) = wide.parent().filter(|parent| parent.line() == piece.line()) {
        let is_expression = !matches!(
            parent.kind(),
            Kind::Block
                | Kind::Statement
                | Kind::Let
                | Kind::If
                | Kind::Loop
                | Kind::Match
                | Kind::Arm
                | Kind::Function
        );
        if !is_expression || wide.callee().is_some() {
            break;
        }
        wide = parent;
    }
    wide
}

fn cause(edit: &Edit<'_>, piece: Piece<'_>, symptom: Mistake) -> Option<Cause> {
    let body = piece.function()?.child(Role::Body)?;
    let calls = body.recursive_calls();
    let is_about_moves = symptom != Mistake::WrongValue;
    let has_steps =
        !piece.is(Kind::Binary) || body.all(Kind::Call).any(|call| call.callee().is_some());
    let is_about_pegs = edit.change == Change::Arguments || edit.blamed.role() == Role::Argument;
    match (edit.change, &calls[..]) {
        (Change::Order, _) if has_steps => Some(cause::STEP_ORDER),
        (Change::NewStep, _) => Some(cause::MISSING_STEP),
        (Change::Removal | Change::NewCase, _) | (_, []) => None,
        _ if is_base_case(piece, &calls) => Some(cause::BASE_CASE),
        (Change::Return, _) => None,
        (_, [first, _]) if *first == piece => Some(cause::FIRST_CALL),
        (_, [_, second]) if *second == piece => Some(cause::SECOND_CALL),
        (_, [_, _]) if is_about_moves && is_about_pegs && names_a_move(piece) => {
            Some(cause::MIDDLE_MOVE)
        }
        _ => None,
    }
}

/// Returns whether `piece` is in a branch that ends the function with no recursive call, or is the
/// condition of one.
pub(super) fn is_base_case(piece: Piece<'_>, calls: &[Piece<'_>]) -> bool {
    let recurses = |part: Piece<'_>| calls.iter().any(|&call| part.contains(call));
    let is_branch =
        |part: &Piece<'_>| part.is(Kind::Arm) || (part.is(Kind::Block) && part.is_in(Kind::If));
    let branch = match piece.parent() {
        Some(choice) if piece.role() == Role::Condition => choice.children().find(is_branch),
        _ => piece.ancestors().find(is_branch),
    };
    let ends_function =
        |branch: Piece<'_>| branch.has(Kind::Return) || branch.parent().is_some_and(recurses);
    branch.is_some_and(|branch| !recurses(branch) && ends_function(branch))
}

/// Returns whether `piece` is a step that is made from two or more of the function's parameters.
fn names_a_move(piece: Piece<'_>) -> bool {
    let bindings = piece.all(Kind::Name).filter_map(Piece::binding);
    let is_step = matches!(piece.kind(), Kind::Call | Kind::Macro | Kind::Try | Kind::Other);
    is_step
        && piece.leads_to().iter().all(|function| function.recursive_calls().is_empty())
        && bindings.filter(|binding| binding.is_in(Kind::Function)).count() >= 2
}
