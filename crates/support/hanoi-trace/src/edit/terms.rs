//! Edits that add to an expression, or take from it.

use super::list::{Change, Edits, code};
use crate::source::{Kind, Piece, Role};

/// How many of a function's other expressions are tried in one place.
const MAX_BORROWED: usize = 4;

pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    let parts: Vec<Piece<'a>> = piece.children().collect();
    match (piece.kind(), &parts[..]) {
        (Kind::Binary, &[left, _, _])
            if !piece.may_be_integer() && piece.likely_type() != Some("bool") =>
        {
            longer_text(edits, piece, left);
        }
        (Kind::Binary, &[left, operator, right]) => {
            arithmetic(edits, piece, [left, operator, right])
        }
        (Kind::Range, &[start, _, end]) => {
            edits.replace(Change::Word, piece, format!("({}).rev()", code(piece)));
            edits.replace(Change::Word, piece, format!("({}..{}).rev()", code(end), code(start)));
        }
        (Kind::Parens, &[inner]) if piece.is_in(Kind::Binary) => {
            edits.replace(Change::Word, piece, code(inner));
        }
        (Kind::Call, &[_, argument]) if piece.callee().is_some() && piece.may_match(argument) => {
            edits.replace(Change::Term, piece, code(argument));
        }
        _ => {}
    }
    if piece.role() == Role::Value && piece.is_in(Kind::Loop) && !piece.is(Kind::Range) {
        edits.replace(Change::Word, piece, format!("({}).into_iter().rev()", code(piece)));
    }
    if is_whole_value(piece) && piece.may_be_integer() {
        more_terms(edits, piece);
    }
    if piece.is_member() && !piece.is_in(Kind::Text) {
        other_arguments(edits, piece);
    }
}

fn arithmetic<'a>(edits: &mut Edits<'a>, piece: Piece<'a>, parts: [Piece<'a>; 3]) {
    let [left, operator, right] = parts.map(code);
    if operator == "^" {
        edits.replace(Change::Word, piece, format!("(1 << {right})"));
    }
    if !["+", "-", "*", "/", "%", "<<", "&&", "||"].contains(&operator.as_str()) {
        return;
    }
    edits.replace(Change::Term, piece, &left);
    edits.replace(Change::Term, piece, &right);
    if ["-", "/"].contains(&operator.as_str()) {
        edits.replace(Change::Word, piece, format!("({right}) {operator} ({left})"));
    }
    // Brackets that were forgotten, as in `2 * n + 1` for `2 * (n + 1)`.
    let inner = |side: Piece<'a>| -> Vec<String> {
        side.children().filter(|_| side.is(Kind::Binary)).map(code).collect()
    };
    if let [a, sign, b] = &inner(parts[0])[..] {
        edits.replace(Change::Word, piece, format!("{a} {sign} ({b} {operator} {right})"));
    }
    if let [a, sign, b] = &inner(parts[2])[..] {
        edits.replace(Change::Word, piece, format!("({left} {operator} {a}) {sign} {b}"));
    }
}

/// Puts into a sum of texts a variable that was left out, or a text that is made elsewhere.
fn longer_text<'a>(edits: &mut Edits<'a>, sum: Piece<'a>, left: Piece<'a>) {
    if sum.children().all(|part| part.text() != "+") {
        return;
    }
    let is_text = |piece: &Piece<'_>| piece.likely_type() == Some("String");
    let is_step = |piece: &Piece<'_>| piece.is(Kind::Macro) || piece.callee().is_some();
    let steps = sum.source().pieces().filter(is_step).filter(is_text);
    let steps = steps.filter(|step| step.own_calls().is_empty()).take(MAX_BORROWED + 2);
    for part in sum.usable().into_iter().filter(is_text).chain(steps) {
        edits.replace(Change::NewStep, left, format!("{} + &{}", code(left), code(part)));
        if !sum.is_in(Kind::Binary) {
            edits.replace(Change::NewStep, sum, format!("{} + &{}", code(sum), code(part)));
        }
    }
    edits.replace(Change::Removal, sum, code(left));
}

/// Returns whether `piece` is a value that is worked out, and not just a part of a sum.
fn is_whole_value(piece: Piece<'_>) -> bool {
    let is_value = matches!(
        piece.kind(),
        Kind::Name | Kind::Call | Kind::Binary | Kind::Field | Kind::Try | Kind::Other
    );
    let Some(parent) = piece.parent().filter(|_| is_value) else { return false };
    match parent.kind() {
        Kind::Statement => !parent.text().ends_with(';'),
        Kind::Binary => !parent.may_be_integer() || piece.is(Kind::Call),
        Kind::Range | Kind::Return | Kind::Let | Kind::Parens => true,
        Kind::Field | Kind::Try | Kind::Other => piece.likely_type().is_some(),
        Kind::Text => false,
        Kind::Call if ["max", "min"].contains(&parent.name()) => true,
        _ => piece.is_member() || piece.role() == Role::Body,
    }
}

fn more_terms<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    // A byte is more often the name of something than an amount.
    if piece.likely_type() == Some("u8") && piece.is(Kind::Name) {
        return;
    }
    let value = code(piece);
    let mut others = vec![format!("({value}) + 1"), format!("({value}) - 1")];
    if piece.is(Kind::Binary) || piece.is(Kind::Call) {
        others.push(format!("2 * {value}"));
    }
    if piece.likely_type().is_some() {
        others.extend([
            format!("2 * ({value})"),
            format!("({value}) + 2"),
            format!("2 * {value} + 1"),
        ]);
        for variable in piece.usable().into_iter().filter(|&variable| piece.may_match(variable)) {
            others.extend(["+", "-"].map(|sign| format!("({value}) {sign} {}", variable.name())));
        }
    }
    for other in others {
        edits.replace(Change::Term, piece, format!("({other})"));
    }
}

/// Tries in the place of an argument what the function has or works out elsewhere.
fn other_arguments<'a>(edits: &mut Edits<'a>, argument: Piece<'a>) {
    let Some(function) = argument.function() else { return };
    let mut others: Vec<String> = Vec::new();
    let numbers = argument.usable().into_iter().filter(|variable| variable.may_be_integer());
    if argument.may_be_integer() {
        let is_simple = |call: &Piece<'_>| {
            let is_small = call.callee().is_some() || call.child(Role::Argument).is_none();
            is_small && call.own_calls().is_empty() && call.may_match(argument)
        };
        others.extend(function.all(Kind::Call).filter(is_simple).take(MAX_BORROWED).map(code));
        if argument.is(Kind::Name) {
            others.extend(["1", "2"].map(String::from));
        } else {
            others.extend(numbers.filter(|&number| argument.may_match(number)).map(code));
        }
        for helper in function.source().all(Kind::Function) {
            if helper.signature() == [argument.likely_type(); 2] {
                others.push(format!("{}({})", helper.name(), code(argument)));
            }
        }
    }
    for other in others {
        edits.replace(Change::Term, argument, other);
    }
}
