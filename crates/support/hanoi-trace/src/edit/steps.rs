//! Edits that remove a step, or add one that the function takes elsewhere.

use super::list::{Change, Edits, code, code_with};
use super::order::{arguments, orders};
use crate::source::{Kind, Piece, Role};

/// How many new steps are tried in one place.
const MAX_STEPS: usize = 10;

pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    let Some(parent) = piece.parent() else { return };
    if parent.is(Kind::Statement) && parent.is_step() {
        // The block of a `let ... else` has to leave.
        if !parent.parent().is_some_and(|block| block.is_in(Kind::Let)) {
            edits.replace(Change::Removal, piece, "{}");
        }
        for step in other_steps(piece) {
            edits.replace(Change::NewStep, piece, format!("{{ {}; {step} }}", code(piece)));
        }
        take_back(edits, piece);
    } else if parent.is(Kind::Arm) && piece.role() == Role::Body && !piece.is(Kind::Block) {
        for step in other_steps(piece) {
            edits.replace(Change::NewStep, piece, format!("{{ {step} {} }}", code(piece)));
        }
    }
}

/// Undoes `step` once the recursive calls after it have returned, as backtracking has to.
fn take_back<'a>(edits: &mut Edits<'a>, step: Piece<'a>) {
    let parts: Vec<String> = step.children().map(code).collect();
    let undo = match (step.name(), &Vec::from_iter(parts.iter().map(String::as_str))[..]) {
        ("=", [place, "true"]) => format!("{place} = false"),
        (_, [place, "+=", amount]) if step.own_calls().is_empty() => format!("{place} -= {amount}"),
        ("push", [list, _, _]) if step.own_calls().is_empty() => format!("{list}.pop()"),
        _ => return,
    };
    let later = step.around(Kind::Block).into_iter().flat_map(Piece::children);
    let mut calls = later.filter(|later| later.id() > step.id() && !later.own_calls().is_empty());
    let last = calls.next_back().filter(|last| last.is(Kind::Statement) && last.is_step());
    if let Some(call) = last.and_then(|last| last.children().last()) {
        edits.add(Change::NewStep, step, &[(call, format!("{{ {}; {undo}; }}", code(call)))]);
    }
}

/// Returns the steps that could be missing beside `place`.
fn other_steps(place: Piece<'_>) -> Vec<String> {
    let Some(function) = place.function().filter(|_| !place.has(Kind::Return)) else {
        return Vec::new();
    };
    let calls = function.own_calls();
    let mut steps = Vec::new();
    for statement in function.all(Kind::Statement) {
        if !statement.text().ends_with(';') || statement.has(Kind::Block) {
            continue;
        }
        let mut versions = Vec::new();
        match statement.all(Kind::Return).next().map(|leave| leave.children().next()) {
            None => versions.push(code(statement)),
            Some(Some(value)) if value.text().contains('?') => versions.push(code(value) + "?;"),
            Some(_) => continue,
        }
        // Where there is one recursive call, a second one would have its arguments in another order.
        if let ([call], true) = (&calls[..], calls.iter().all(|&call| statement.contains(call))) {
            let orders = orders(&arguments(*call));
            versions.extend(orders.iter().map(|replaced| code_with(statement, replaced)));
        }
        // The copy of a guarded call needs its guard.
        let guard =
            statement.around(Kind::If).filter(|&choice| choice == place || !choice.contains(place));
        let guard = guard.filter(|_| !statement.own_calls().is_empty());
        for version in versions {
            steps.push(match guard.and_then(|choice| choice.child(Role::Condition)) {
                Some(condition) => format!("if {} {{ {version} }}", code(condition)),
                None => version,
            });
        }
    }
    steps.truncate(MAX_STEPS);
    steps
}
