//! Finds a value that is worked out, and then goes nowhere.

use hanoi_trace::{Call, DebugValue, Kind, Piece};

use super::finding::{Finding, is_copy};
use super::grain::Grain;
use super::run::{TracedRun, gives_something};
use crate::diagnosis::cause;

/// The standard functions that only make a value.
const MAKERS: [&str; 12] = [
    "Ok",
    "Err",
    "Some",
    "new",
    "from",
    "clone",
    "to_owned",
    "to_string",
    "to_vec",
    "rev",
    "map",
    "concat",
];

/// Returns the suspect lines that have run, each with the expression that it works out.
fn lines<'a>(run: &TracedRun<'a>) -> Vec<(Piece<'a>, Piece<'a>)> {
    let lines = run.suspects().into_iter().chain(run.waiting()).flat_map(|call| &call.lines);
    let mut lines: Vec<Piece<'a>> = lines.copied().collect();
    lines.sort_by_key(|line| line.id());
    lines.dedup();
    lines.into_iter().filter_map(|line| Some((line, line.children().last()?))).collect()
}

/// Finds the print of a line that belongs in the answer, if that is empty.
pub(super) fn only_printed<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let returns_nothing = run.roots().iter().all(|root| root.returns("\"\""));
    // A print that is only for debugging lacks the answer's own words, such as `-->`.
    let (_, right) = run.failure.report.evidence.values.as_ref()?;
    let right = DebugValue::new(right);
    let right = right.value();
    let line = right.text().lines().next().filter(|_| Grain::of(right) == Some(Grain::Lines))?;
    let words = line.split(char::is_numeric).map(str::trim).find(|words| !words.is_empty())?;
    let is_print = |value: &Piece<'_>| {
        value.is(Kind::Macro) && value.name().starts_with("print") && value.text().contains(words)
    };
    let print = lines(run).into_iter().map(|(_, value)| value).find(is_print)?;
    returns_nothing
        .then(|| Finding::new(print, "this goes to the screen").because(cause::ONLY_PRINTED))
}

/// Finds the first line whose value nothing uses.
pub(super) fn thrown_away<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    lines(run).into_iter().find_map(|(line, value)| {
        let label = match line.kind() {
            Kind::Statement if changes_new_copy(value) => {
                return Some(Finding::new(value, "this changes a copy, which is then dropped"));
            }
            // A helper that is called for its change to an argument may return what only it needs.
            _ if run.wrong_argument().is_some() && is_helper_that_changes(value) => return None,
            _ if !is_only_a_value(value) && !is_needed_result(run, value) => return None,
            Kind::Statement if line.text().ends_with(';') => "the `;` throws this value away",
            Kind::Let if value.callee().is_some() || value.is(Kind::Macro) => {
                let is_used =
                    |variable: Piece<'_>| variable.function().is_some_and(|all| all.uses(variable));
                Some("nothing uses this value").filter(|_| !line.all(Kind::Binding).any(is_used))?
            }
            _ => return None,
        };
        Some(Finding::new(value, label).because(cause::MISSING_STEP))
    })
}

fn is_helper_that_changes(value: Piece<'_>) -> bool {
    let helper = value.callee().filter(|&callee| Some(callee) != value.function());
    helper.is_some_and(|helper| helper.parameters().any(Piece::is_lent))
}

/// Returns whether this is a statement such as `list.clone().push(1);`.
fn changes_new_copy(value: Piece<'_>) -> bool {
    let is_statement = value.parent().is_some_and(|line| line.text().ends_with(';'));
    is_statement && value.is_method_call() && value.children().next().is_some_and(is_copy)
}

/// Returns whether this is a smaller call that has given something, where the result is wrong.
fn is_needed_result<'a>(run: &TracedRun<'a>, value: Piece<'a>) -> bool {
    let is_result_wrong =
        run.root().is_some_and(|root| root.returned) && run.wrong_argument().is_none();
    let gives = |call: &&Call<'a>| call.site == Some(value) && gives_something(call);
    is_result_wrong && run.smaller_calls().iter().any(gives)
}

/// Returns whether an expression is there for its value, and not for what it does.
fn is_only_a_value(value: Piece<'_>) -> bool {
    match (value.kind(), value.callee().and_then(Piece::written_type)) {
        (Kind::Call, Some(result)) => {
            // A function that is lent something may be called only to change it.
            let is_lent_to =
                value.callee().is_some_and(|callee| callee.parameters().any(Piece::is_lent));
            result == "bool" || (result != "()" && !result.starts_with("Result") && !is_lent_to)
        }
        (Kind::Call, None) => MAKERS.contains(&value.name()),
        (Kind::Macro, _) => ["format", "vec"].contains(&value.name()),
        (Kind::Binary, _) => {
            value.children().any(|sign| ["+", "-", "*", "/"].contains(&sign.text()))
        }
        (Kind::Number | Kind::Text | Kind::Name | Kind::List, _) => true,
        _ => ["true", "false"].contains(&value.text()),
    }
}

/// Finds a copy that is made only to be lent to a recursive call, as in `sort(&mut list.clone())`.
pub(super) fn lent_copy<'a>(run: &TracedRun<'a>) -> Option<Finding<'a>> {
    let is_lent_copy = |argument: &Piece<'_>| {
        argument.is(Kind::Reference)
            && argument.text().starts_with("&mut")
            && argument.children().all(is_copy)
    };
    let changers =
        run.calls.iter().filter(|call| run.is_recursive(call) && call.changed().next().is_some());
    let copy =
        changers.filter_map(|call| call.site).flat_map(Piece::children).find(is_lent_copy)?;
    Some(Finding::new(copy, "the call changes this copy, which is then dropped"))
}
