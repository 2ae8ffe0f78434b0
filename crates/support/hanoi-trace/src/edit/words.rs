//! Edits that replace one word: a variable, a number, an operator or the name of a function.

use super::list::{Change, Edits, code};
use crate::source::{Kind, Piece, Role};

/// Words that get mixed up with the others of their row.
const RIVALS: [&[&str]; 13] = [
    &["==", "!=", "<", "<=", ">", ">="],
    &["+", "-", "*", "/"],
    &["/", "%"],
    &["+=", "-=", "*=", "="],
    &["<<", ">>"],
    &["&&", "||"],
    &["||", "|"],
    &["..", "..="],
    &["min", "max"],
    &["first", "last"],
    &["split_first", "split_last"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
];

pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    match piece.kind() {
        Kind::Operator | Kind::Path => rivals(edits, piece),
        Kind::Name if piece.binding().is_some() => other_variables(edits, piece),
        Kind::Number => {
            other_variables(edits, piece);
            other_numbers(edits, piece);
        }
        Kind::Call => other_functions(edits, piece),
        Kind::Field => other_fields(edits, piece),
        Kind::Other if piece.name() == "=" => adding_up(edits, piece),
        Kind::Other if piece.text() == "true" => edits.replace(Change::Word, piece, "false"),
        Kind::Other if piece.text() == "false" => edits.replace(Change::Word, piece, "true"),
        _ => {}
    }
}

fn rivals<'a>(edits: &mut Edits<'a>, word: Piece<'a>) {
    let Some(expression) = word.parent() else { return };
    if word.text().starts_with('+') && !expression.children().all(Piece::may_be_integer) {
        return;
    }
    let rows = RIVALS.iter().filter(|row| row.contains(&word.text()));
    for rival in rows.flat_map(|row| row.iter()) {
        edits.add(Change::Word, expression, &[(word, rival.to_string())]);
    }
}

fn other_variables<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    let Some(parent) = piece.parent() else { return };
    let is_pattern = parent.is(Kind::Arm) && piece.role() == Role::Part;
    // In `let mut count = 0`, a variable would decide the type.
    let decides_type = piece.is(Kind::Number) && piece.role() == Role::Value;
    if is_pattern || decides_type || piece.role() == Role::Callee {
        return;
    }
    let may_be_changed =
        piece.binding().is_some_and(Piece::is_mutable) && piece.role() == Role::Part;
    for variable in piece.usable().into_iter().filter(|&variable| piece.may_match(variable)) {
        if may_be_changed && !variable.is_mutable() {
            continue;
        }
        // To move a text or a list away would break the code after it.
        let is_owned = matches!(variable.likely_type(), Some("String" | "Vec"));
        let is_moved =
            matches!(parent.kind(), Kind::Statement | Kind::Arm | Kind::Return | Kind::List);
        let clone = if is_owned && is_moved { ".clone()" } else { "" };
        edits.replace(Change::Word, piece, format!("{}{clone}", variable.name()));
    }
}

/// Tries each field that stands beside this one in a struct or a tuple, as `right` stands beside `left`.
fn other_fields<'a>(edits: &mut Edits<'a>, field: Piece<'a>) {
    let Some(owner) = field.children().next() else { return };
    if field.name().parse::<usize>().is_ok() {
        for other in 0..3 {
            edits.replace(Change::Word, field, format!("{}.{other}", code(owner)));
        }
    }
    let types = field.source().all(Kind::Type).filter_map(Piece::definition);
    let structs = types.flat_map(|definition| &definition.variants);
    for variant in structs.filter(|own| own.fields.iter().any(|name| name == field.name())) {
        for other in &variant.fields {
            edits.replace(Change::Word, field, format!("{}.{other}", code(owner)));
        }
    }
}

/// Keeps what a variable holds, where an assignment overwrites it with a call's result.
fn adding_up<'a>(edits: &mut Edits<'a>, assignment: Piece<'a>) {
    let [variable, value] = Vec::from_iter(assignment.children())[..] else { return };
    if variable.binding().is_some_and(|old| !value.uses(old)) && value.has(Kind::Call) {
        let [variable, value] = [variable, value].map(code);
        for other in [
            format!("{variable} += {value}"),
            format!("{variable} |= {value}"),
            format!("{variable}.extend({value})"),
        ] {
            edits.replace(Change::Word, assignment, other);
        }
    }
}

fn other_numbers<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    let text = piece.text();
    let suffix = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let Ok(number) = text[..text.len() - suffix.len()].parse::<u32>() else { return };
    let number = u64::from(number);
    let mut others = vec![number.saturating_sub(1), number + 1, 0, 1, 2];
    if number > 2 {
        others.extend([number - 2, number + 2, number * 2]);
    }
    for other in others {
        edits.replace(Change::Word, piece, format!("{other}{suffix}"));
    }
    if let Some(list) = piece.parent().and_then(|index| index.text().strip_suffix("[0]")) {
        edits.replace(Change::Word, piece, format!("{list}.len() - 1"));
    }
}

fn other_functions<'a>(edits: &mut Edits<'a>, call: Piece<'a>) {
    if let (Some(callee), Some(name)) = (call.callee(), call.child(Role::Callee)) {
        for other in call.source().all(Kind::Function) {
            if other.signature()[1..] == callee.signature()[1..] {
                edits.add(Change::Word, call, &[(name, other.name().to_string())]);
            }
        }
        return;
    }
    let parts: Vec<String> = call.children().map(code).collect();
    let others = match (call.name(), &parts[..]) {
        // The height of a grid, where its width is meant.
        ("len", [list, _]) if !list.ends_with(']') => vec![format!("{list}[0].len()")],
        ("rev", [items, _]) => vec![items.clone()],
        ("pop", [list, _]) => vec![
            format!("{list}.last()"),
            format!("(if {list}.is_empty() {{ None }} else {{ Some({list}.remove(0)) }})"),
        ],
        ("last" | "first", [list, _]) => vec![format!("{list}.pop()")],
        ("remove", [list, _, _]) => vec![format!("{list}.pop().unwrap()")],
        ("push", [list, _, item]) => vec![format!("{list}.insert(0, {item})")],
        ("insert", [list, _, _, item]) => vec![format!("{list}.push({item})")],
        ("insert_str", [text, _, _, end]) => vec![format!("{text}.push_str({end})")],
        ("append", [list, _, other]) => {
            vec![format!("{list}.extend({}.clone())", other.trim_start_matches("&mut"))]
        }
        _ => Vec::new(),
    };
    for other in others {
        edits.replace(Change::Word, call, other);
    }
}
