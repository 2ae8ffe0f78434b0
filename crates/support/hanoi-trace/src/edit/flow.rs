//! Edits of the way through a function: its conditions, its loops and where it returns.

use super::list::{Change, Edits, code};
use crate::source::{Kind, Piece, Role};
use crate::traced::PROBE;

pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    let parts: Vec<Piece<'a>> = piece.children().collect();
    match (piece.kind(), &parts[..]) {
        (Kind::Function, &[.., body]) => new_case(edits, piece, body),
        (Kind::If, &[condition, branch]) if condition.is(Kind::IfLet) => {
            let again =
                format!("while {} {{ {PROBE}::tick(); {} }}", code(condition), code(branch));
            edits.add(Change::Word, condition, &[(piece, again)]);
        }
        (Kind::If, &[condition, branch, ..]) => {
            edits.replace(Change::Word, condition, format!("!({})", code(condition)));
            // A base case that stops one size too late.
            let text = code(condition);
            if let Some(size) = text.strip_suffix(" == 0") {
                edits.replace(Change::Word, condition, format!("{size} <= 1"));
            } else if let Some(list) = text.strip_suffix(".is_empty()") {
                edits.replace(Change::Word, condition, format!("{list}.len() <= 1"));
            }
            edits.replace(Change::Removal, condition, "false");
            // To give every call to the base case would be no cure.
            let recurses = piece.function().is_some_and(|all| !all.own_calls().is_empty());
            if !recurses || !branch.own_calls().is_empty() {
                edits.replace(Change::Removal, condition, "true");
            }
        }
        (Kind::Loop, &[.., body]) => {
            edits.add(Change::Word, piece, &[(body, format!("{{ {}; break; }}", code(body)))]);
        }
        (Kind::Return, _) => no_return(edits, piece),
        (Kind::Statement, &[step]) if piece.is_step() => guard(edits, step),
        _ => {}
    }
    if let (Kind::If, &[_, branch]) = (piece.kind(), &parts[..]) {
        new_return(edits, branch);
    }
}

/// Returns the value with which `function` says that there was nothing to do.
fn nothing(function: Piece<'_>) -> &'static str {
    match function.written_type() {
        Some(result) if result.starts_with("Result") => "Ok(Default::default())",
        _ => "Default::default()",
    }
}

fn new_case<'a>(edits: &mut Edits<'a>, function: Piece<'a>, body: Piece<'a>) {
    let Some(first) = body.children().next() else { return };
    if body.own_calls().is_empty() {
        return;
    }
    for parameter in function.children().filter(|child| child.is(Kind::Binding)) {
        let name = parameter.name();
        let is_none = match parameter.written_type() {
            Some("u32" | "u64" | "usize" | "i32") => format!("{name} == 0"),
            Some(list) if list.starts_with("&[") || list == "&str" => format!("{name}.is_empty()"),
            _ => continue,
        };
        // If it has a case for this parameter already, then that case is not enough.
        let tests_it = |test: Piece<'_>| test.all(Kind::Name).any(|used| used.name() == name);
        let case = body.descendants().find(|piece| match piece.parent() {
            Some(choice) if piece.is(Kind::Arm) => choice.children().next().is_some_and(tests_it),
            _ => piece.role() == Role::Condition && tests_it(*piece),
        });
        let text = format!("{{ if {is_none} {{ return {}; }} {} }}", nothing(function), code(body));
        edits.add(Change::NewCase, case.unwrap_or(first), &[(body, text)]);
    }
}

/// Lets a branch end the function, where it falls through to the code below.
fn new_return<'a>(edits: &mut Edits<'a>, branch: Piece<'a>) {
    let (Some(function), Some(last)) = (branch.function(), branch.children().last()) else {
        return;
    };
    let Some(value) = last.children().last().filter(|_| !last.has(Kind::Return)) else { return };
    if !value.is(Kind::Binary) && value.likely_type() == function.likely_type() {
        edits.add(Change::Return, value, &[(last, format!("return {};", code(value)))]);
    }
    let variables = last.visible().into_iter();
    let answers =
        variables.filter(|variable| variable.is_mutable() && variable.may_match(function));
    for answer in answers.map(Piece::name).chain([nothing(function)]) {
        edits.add(Change::Return, last, &[(last, format!("{}; return {answer};", code(last)))]);
    }
}

fn no_return<'a>(edits: &mut Edits<'a>, leave: Piece<'a>) {
    for value in leave.children().filter(|value| !value.own_calls().is_empty()) {
        edits.replace(Change::Return, leave, code(value));
        edits.replace(Change::Return, leave, code(value) + "?");
        // A search has to go on after a dead end.
        edits.replace(Change::Return, leave, format!("if {} {{ return true; }}", code(value)));
    }
    if leave.around(Kind::Loop).is_some() {
        edits.replace(Change::Return, leave, "continue");
    }
}

/// Makes a recursive call only under a condition that the function tests elsewhere.
fn guard<'a>(edits: &mut Edits<'a>, step: Piece<'a>) {
    if step.own_calls().is_empty() || step.has(Kind::Block) || step.has(Kind::Return) {
        return;
    }
    let pieces = step.function().into_iter().flat_map(Piece::descendants);
    for condition in pieces.filter(|piece| piece.role() == Role::Condition) {
        edits.replace(Change::Word, step, format!("if {} {{ {}; }}", code(condition), code(step)));
    }
}
