//! Edits that put arguments, the parts of a sum or statements in another order.

use super::list::{Change, Edits, Replacements, code, code_with};
use crate::source::{Kind, Piece, Role};

/// With more members than this, there would be too many orders to try.
const MAX_MEMBERS: usize = 10;

pub(super) fn edit<'a>(edits: &mut Edits<'a>, piece: Piece<'a>) {
    for replaced in orders(&arguments(piece)) {
        edits.add(Change::Arguments, piece, &replaced);
    }
    match piece.kind() {
        Kind::Binary if !piece.may_be_integer() => {
            for replaced in orders(&terms(piece)) {
                edits.add(Change::Order, piece, &replaced);
            }
        }
        Kind::Function => calls(edits, piece),
        Kind::Block => statements(edits, piece),
        Kind::If => across_braces(edits, piece),
        Kind::Loop => out_of_loop(edits, piece),
        _ => {}
    }
}

pub(super) fn arguments(piece: Piece<'_>) -> Vec<Piece<'_>> {
    piece.children().filter(|child| child.is_member() && !child.is(Kind::Text)).collect()
}

/// Returns `a`, `b` and `c` for `a + &b + &c`.
fn terms(piece: Piece<'_>) -> Vec<Piece<'_>> {
    let is_sum = piece.is(Kind::Binary) && piece.children().any(|child| child.text() == "+");
    if is_sum || piece.is(Kind::Reference) {
        piece.children().filter(|child| !child.is(Kind::Operator)).flat_map(terms).collect()
    } else {
        vec![piece]
    }
}

/// Returns the replacements that swap any two of the `members`, or turn any three in a row.
pub(super) fn orders<'a>(members: &[Piece<'a>]) -> Vec<Replacements<'a>> {
    // Each pair says which place takes which member.
    let mut orders: Vec<Vec<(usize, usize)>> = Vec::new();
    for one in 0..members.len().min(MAX_MEMBERS) {
        for other in 0..one {
            orders.push(vec![(one, other), (other, one)]);
        }
        if one >= 2 {
            orders.push(vec![(one - 2, one - 1), (one - 1, one), (one, one - 2)]);
            orders.push(vec![(one - 2, one), (one - 1, one - 2), (one, one - 1)]);
        }
    }
    let fits = |&(place, taken): &(usize, usize)| members[place].may_match(members[taken]);
    orders.retain(|order| order.iter().all(fits));
    let replacement = |(place, taken): (usize, usize)| (members[place], code(members[taken]));
    orders.into_iter().map(|order| order.into_iter().map(replacement).collect()).collect()
}

/// Swaps two calls even where the first is in a `let` that has to stay first.
fn calls<'a>(edits: &mut Edits<'a>, function: Piece<'a>) {
    let has_answer = |call: &Piece<'_>| call.callee().is_some() && call.may_match(function);
    let calls: Vec<Piece<'a>> = function.all(Kind::Call).filter(has_answer).collect();
    for (&first, &second) in calls.iter().zip(calls.iter().skip(1)) {
        if first.around(Kind::Let).is_some() && !first.contains(second) {
            edits.add(Change::Order, first, &[(first, code(second)), (second, code(first))]);
        }
    }
}

/// Moves any statement to another place in its block, and swaps any two.
fn statements<'a>(edits: &mut Edits<'a>, block: Piece<'a>) {
    let steps: Vec<Piece<'a>> = block.children().filter(|child| child.is_step()).collect();
    if steps.len() > MAX_MEMBERS {
        return;
    }
    for one in 0..steps.len() {
        for other in (0..steps.len()).filter(|&other| other != one) {
            let mut moved = steps.clone();
            let step = moved.remove(one);
            moved.insert(other, step);
            let mut swapped = steps.clone();
            swapped.swap(one, other);
            for order in [moved, swapped].into_iter().filter(|order| is_worth_trying(order)) {
                let texts = order.iter().map(|&step| code(step) + ";");
                let replaced: Replacements<'a> = steps.iter().copied().zip(texts).collect();
                edits.add(Change::Order, step, &replaced);
            }
        }
    }
}

/// Returns whether no variable is used before its `let`, and the order can make a difference.
fn is_worth_trying(order: &[Piece<'_>]) -> bool {
    let has_effect = |step: Piece<'_>| {
        !step.is(Kind::Let) || step.text().contains('?') || step.text().contains("&mut")
    };
    let mut matters = false;
    for (index, &now_first) in order.iter().enumerate() {
        for &overtaken in order[index..].iter().filter(|step| step.id() < now_first.id()) {
            let mut used = now_first.all(Kind::Name).filter_map(Piece::binding);
            let is_idle = !has_effect(now_first)
                && !overtaken.is(Kind::Let)
                && !reads_change(now_first, overtaken);
            if is_idle || used.any(|binding| overtaken.contains(binding)) {
                return false;
            }
            // A `return` that comes first can keep a call or an index from going wrong.
            let protects =
                now_first.has(Kind::Return) && overtaken.text().contains(['-', '[', '.']);
            matters |= protects
                || reads_change(now_first, overtaken)
                || (has_effect(now_first) && has_effect(overtaken));
        }
    }
    matters
}

/// Returns whether `reader` mentions the place that the statement `writer` assigns to.
fn reads_change(reader: Piece<'_>, writer: Piece<'_>) -> bool {
    let assignment = writer.children().next().filter(|step| step.is_assignment());
    let place = assignment.and_then(|assignment| assignment.children().next());
    place.is_some_and(|place| reader.descendants().any(|piece| piece.text() == place.text()))
}

/// Moves a step out of an `if`, or between the steps in it.
fn across_braces<'a>(edits: &mut Edits<'a>, choice: Piece<'a>) {
    let [condition, branch] = choice.children().collect::<Vec<Piece<'a>>>()[..] else { return };
    let steps: Vec<String> = branch.children().map(code).collect();
    if steps.len() < 2 {
        return;
    }
    let guarded = |steps: &[String]| format!("if {} {{ {} }}", code(condition), steps.join("\n"));
    let split = |before: &[String], step: Piece<'_>, after: &[String]| {
        format!("{{ {} {}; {} }}", guarded(before), code(step), guarded(after))
    };
    for (index, step) in branch.children().enumerate() {
        edits.add(
            Change::Order,
            step,
            &[(choice, split(&steps[..index], step, &steps[index + 1..]))],
        );
    }
    let (before, after) = steps.split_at(steps.len() - 1);
    for outside in neighbours(choice) {
        let replaced = [(choice, split(before, outside, after)), (outside, String::new())];
        edits.add(Change::Order, outside, &replaced);
    }
}

/// Returns the statements just before and after the one that is `step`.
fn neighbours(step: Piece<'_>) -> Vec<Piece<'_>> {
    let block = step.parent().and_then(Piece::parent);
    let all: Vec<Piece<'_>> = block.into_iter().flat_map(Piece::children).collect();
    let place = all.iter().position(|statement| statement.contains(step)).unwrap_or_default();
    let near = (0..all.len()).filter(|index| index.abs_diff(place) == 1).map(|index| all[index]);
    near.filter(|statement| statement.is(Kind::Statement) && statement.is_step()).collect()
}

fn out_of_loop<'a>(edits: &mut Edits<'a>, repeat: Piece<'a>) {
    let Some(last) = repeat.child(Role::Body).and_then(|body| body.children().last()) else {
        return;
    };
    let shorter = code_with(repeat, &[(last, String::new())]);
    edits.add(Change::Order, last, &[(repeat, format!("{{ {shorter} {} }}", code(last)))]);
}
