//! Says whether an outcome is as good as the recorded one, and if not, how it differs.

use hanoi_cli::text::excerpt;
use hanoi_trace::{DebugValue, Difference, Shape, Style, Value, differences, written};

use super::row::Row;
use crate::tutor::panic::ON_PAPER;
use crate::{Mistake, Report};

/// Two right answers may add the same fractions in another order, and so round differently.
const TOLERANCE: f64 = 1e-5;

/// What is left where fractions should have added up to 0.
const ROUNDED_ZERO: f64 = 1e-14;

/// A value is shown in at most this many columns.
const SHOWN: usize = 60;

/// Unless the report `is_read`, no time is spent on its words.
pub(super) fn judge(row: &Row, yours: &[String], is_read: bool) -> Result<(), Report> {
    if is_right(row, yours) {
        return Ok(());
    } else if !is_read {
        return Err(Report::new(Mistake::WrongValue, ""));
    }
    let differing = (0..yours.len()).filter(|&place| !is_same(&yours[place], &row.outcome[place]));
    let differing: Vec<usize> = differing.collect();
    // A wrong place in an argument says more than a wrong count of such places does.
    let exact = differing.iter().copied().filter(|&place| is_exact(row, yours, place));
    if let Some(place) = exact.min_by_key(|&place| place == 0) {
        let report = Report::wrong_value(
            &format_args!("{}", yours[place]),
            &format_args!("{}", rounded_like(&row.outcome[place], &yours[place])),
        );
        return Err(about(row, place, report));
    }
    let is_alone_at_fault =
        |&place: &usize| is_right(row, &replaced(yours, place, &row.outcome[place]));
    let place = differing.iter().copied().find(is_alone_at_fault).unwrap_or(differing[0]);
    Err(about(row, place, one_of_several(row, yours, place)))
}

pub(super) fn is_right(row: &Row, yours: &[String]) -> bool {
    if yours.iter().zip(&row.outcome).all(|(yours, right)| is_same(yours, right)) {
        return true;
    }
    let compared = |outcome: &[String]| row.function.compared(&row.arguments, outcome);
    compared(yours)
        .zip(compared(&row.outcome))
        .is_some_and(|(yours, right)| is_same(&yours, &right))
}

/// Returns whether only the recorded value is right at this `place` of the outcome. If the author
/// compares in a way of their own, that is known of a plain value that is all that they look at,
/// and of an argument that has to stay as it was. A list may only happen to be in their order.
fn is_exact(row: &Row, yours: &[String], place: usize) -> bool {
    let Row { function, arguments, outcome, .. } = row;
    let is_all = |outcome: &[String]| {
        function.compared(arguments, outcome).is_some_and(|compared| compared == outcome[place])
    };
    let has_to_stay = |index: usize| {
        arguments[index] == outcome[place]
            && !is_right(row, &replaced(outcome, place, &yours[place]))
    };
    let is_plain = DebugValue::new(&outcome[place]).value().shape() == Shape::Plain;
    function.compare.is_none()
        || (is_plain && is_all(yours) && is_all(outcome))
        || function.parameter_at(place).is_some_and(has_to_stay)
}

fn is_same(yours: &str, right: &str) -> bool {
    if yours == right || !right.contains(['.', 'e']) || yours.ends_with("...") {
        return yours == right;
    }
    let fraction = |value: Option<Value<'_>>| {
        let text = value.filter(|value| value.shape() == Shape::Plain)?.text();
        text.parse::<f64>().ok().filter(|number| number.is_finite() && text.contains(['.', 'e']))
    };
    let is_close = |place: &Difference<'_>| match (fraction(place.first), fraction(place.second)) {
        (Some(yours), Some(right)) => {
            (yours - right).abs() <= (TOLERANCE * right.abs()).max(ROUNDED_ZERO)
        }
        _ => false,
    };
    let [yours, right] = [yours, right].map(DebugValue::new);
    let found = differences(yours.value(), right.value(), usize::MAX);
    !found.is_empty() && found.iter().all(is_close)
}

/// Returns `right` with your digits in each fraction that is close enough, so that no report is
/// about one of those.
fn rounded_like(right: &str, yours: &str) -> String {
    const GAPS: [char; 7] = [' ', ',', '(', ')', '[', ']', '}'];
    let mut own_words = yours.split_inclusive(GAPS);
    let mut rounded = String::new();
    for word in right.split_inclusive(GAPS) {
        let number = word.trim_end_matches(GAPS);
        let own = own_words.next().unwrap_or_default().trim_end_matches(GAPS);
        rounded += if is_same(own, number) { own } else { number };
        rounded += &word[number.len()..];
    }
    // The digits in a text have to be the same.
    if rounded == yours { right.to_string() } else { rounded }
}

/// Makes `report` speak of the value at this `place` of the outcome.
fn about(row: &Row, place: usize, mut report: Report) -> Report {
    if let Some(index) = row.function.parameter_at(place) {
        report.about_argument(row.function.parameters[index].name);
    }
    report
}

fn replaced(outcome: &[String], place: usize, value: &str) -> Vec<String> {
    let mut outcome = outcome.to_vec();
    outcome[place] = value.to_string();
    outcome
}

/// Where several values are right, the recorded one may differ in ways that don't matter.
fn one_of_several(row: &Row, yours: &[String], place: usize) -> Report {
    let start = format!("it returns {}", excerpt(&yours[place], SHOWN));
    let report = match nearest_list(row, yours, place) {
        Some((nearest, fault)) => Report::new(Mistake::WrongValue, format!("{start}, {fault}"))
            .about_values(&format_args!("{}", yours[place]), &format_args!("{nearest}")),
        None => Report::new(Mistake::WrongValue, format!("{start}, which is not right"))
            .fact(format!("The model solution gives {}.", excerpt(&row.outcome[place], SHOWN))),
    };
    report.ask(ON_PAPER)
}

/// Takes from your list the items that the recorded one lacks, and adds those that yours lacks.
/// If that is right, returns it, and says what was wrong.
fn nearest_list(row: &Row, yours: &[String], place: usize) -> Option<(String, String)> {
    // Items are alike if they compare as equal on their own, as `[1, 2]` and `[2, 1]` may.
    let with_likeness = |item: String| {
        let alone = replaced(&row.outcome, place, &format!("[{item}]"));
        (row.function.compared(&row.arguments, &alone), item)
    };
    let mut missing: Vec<_> = items(&row.outcome[place])?.into_iter().map(with_likeness).collect();
    let mut kept = Vec::new();
    let mut extra = Vec::new();
    for (likeness, item) in items(&yours[place])?.into_iter().map(with_likeness) {
        match missing.iter().position(|(other, _)| *other == likeness) {
            Some(index) => {
                missing.remove(index);
                kept.push(item);
            }
            None => extra.push(item),
        }
    }
    let shown = |item: &str| excerpt(item, SHOWN / 2);
    let fault = match (extra.first(), missing.first()) {
        (Some(extra), Some((_, missing))) => {
            format!("which has {} but lacks {}", shown(extra), shown(missing))
        }
        (Some(extra), None) if kept.contains(extra) => format!("with {} too often", shown(extra)),
        (Some(extra), None) => format!("which should not have {}", shown(extra)),
        (None, Some((_, missing))) => format!("which lacks {}", shown(missing)),
        (None, None) => return None,
    };
    kept.extend(missing.into_iter().map(|(_, item)| item));
    let nearest = format!("[{}]", kept.join(", "));
    is_right(row, &replaced(yours, place, &nearest)).then_some((nearest, fault))
}

/// Returns the text of each item, if `list` is one.
fn items(list: &str) -> Option<Vec<String>> {
    let list = DebugValue::new(list);
    let items = list.value().children().map(|item| written(item, Style::Debug, usize::MAX));
    (list.value().shape() == Shape::List).then(|| items.collect())
}
