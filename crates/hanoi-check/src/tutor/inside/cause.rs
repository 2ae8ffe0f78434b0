//! Names a mistake by the part of the recursion in which its cure lies.

use hanoi_trace::{Change, Edit, Kind, Piece, Role};

use super::finding::{Cause, Finding};
use super::repair::{Extent, Repair};
use crate::{Mistake, Report};

pub(super) const BASE_CASE: Cause = Cause {
    mistake: Mistake::BaseCase,
    headline: "the base case goes wrong",
    question: "Which is the smallest problem, the one that needs no further call? What is its \
               whole answer, and does your function stop there?",
};

const FIRST_CALL: Cause = Cause {
    mistake: Mistake::FirstCall,
    headline: "the first smaller call asks for the wrong thing",
    question: "Say in words what this call asks for, and trust it to do that. Is that the smaller \
               problem that has to be solved here?",
};

const SECOND_CALL: Cause = Cause {
    mistake: Mistake::SecondCall,
    headline: "the second smaller call asks for the wrong thing",
    ..FIRST_CALL
};

const MIDDLE_MOVE: Cause = Cause {
    mistake: Mistake::MiddleMove,
    headline: "the move that this call makes itself is wrong",
    question: "Once the smaller disks are out of the way, where is the largest, and where must it go?",
};

const STEP_ORDER: Cause = Cause {
    mistake: Mistake::StepOrder,
    headline: "the steps are there, but not in the right place",
    question: "What must have happened before this step, and what only afterwards?",
};

pub(super) const MISSING_STEP: Cause = Cause {
    mistake: Mistake::MissingStep,
    headline: "a step does not get into the result",
    question: "Which parts make up the whole answer? Where does each of them go?",
};

/// Returns where to point for `repair`. `report` is what the test saw.
pub(super) fn finding<'a>(repair: &Repair<'a>, report: &Report) -> Finding<'a> {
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
        (Change::Order, _) if has_steps => Some(STEP_ORDER),
        (Change::NewStep, _) => Some(MISSING_STEP),
        (Change::Removal | Change::NewCase, _) | (_, []) => None,
        _ if is_base_case(piece, &calls) => Some(BASE_CASE),
        (Change::Return, _) => None,
        (_, [first, _]) if *first == piece => Some(FIRST_CALL),
        (_, [_, second]) if *second == piece => Some(SECOND_CALL),
        (_, [_, _]) if is_about_moves && is_about_pegs && names_a_move(piece) => Some(MIDDLE_MOVE),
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
    let is_step = piece.is(Kind::Call) || piece.is(Kind::Macro) || piece.is(Kind::Other);
    is_step
        && piece.leads_to().iter().all(|function| function.recursive_calls().is_empty())
        && bindings.filter(|binding| binding.is_in(Kind::Function)).count() >= 2
}
