//! What one student is told: as a text file, or as Gradescope's `results.json`.

use std::collections::HashSet;
use std::time::Duration;

use hanoi_cli::text::printable;
use serde_json::{Value, json};

use super::layout::Owner;
use super::marks::{Mark, Marked, total};
use super::scheme::{Scheme, rounded};
use crate::course::Exercise;
use crate::trial::outcome::Outcome;

/// How much of a report is passed on.
const REPORT_CHARS: usize = 10_000;

/// Returns the text file for a student who has all their marks.
pub(super) fn text(marked: &Marked<'_>, exercises: &[&Exercise], scheme: &Scheme) -> String {
    let shown = |points: Option<f64>| points.map_or("?".to_string(), |points| points.to_string());
    let points: Vec<Option<f64>> = marked.marks.iter().map(|mark| mark.points).collect();
    let name = printable(&marked.student.owner.name);
    let mut text =
        format!("{name}: {} of {} points\n", shown(total(&points)), scheme.most(exercises));
    if let Some(share) = scheme.late.filter(|_| marked.student.is_late) {
        text += &format!("The work was late, so each mark is multiplied by {share}.\n");
    }
    text += &unused(marked);
    for Mark { exercise, outcome, points } in &marked.marks {
        let worth = scheme.worth(exercise);
        text += &format!(
            "\n== {}: {} of {worth}\n{}\n",
            exercise.name,
            shown(*points),
            report(outcome)
        );
    }
    text
}

/// Returns `results.json`, also for a student who has only their first marks so far.
///
/// Gradescope needs a score. So where there is no mark it is 0, and the text says why.
pub(super) fn gradescope(
    marked: &Marked<'_>,
    exercises: &[&Exercise],
    scheme: &Scheme,
    time: Duration,
) -> String {
    let test = |(index, exercise): (usize, &&Exercise)| {
        let mark = marked.marks.get(index);
        let output = match mark {
            None => "Not graded: the grader was stopped before it got here.".to_string(),
            Some(Mark { points: None, outcome, .. }) => format!("Not graded. {}", report(outcome)),
            Some(mark) => report(&mark.outcome),
        };
        json!({
            "name": exercise.name,
            "number": exercise.number().trim_start_matches('0'),
            "score": number(mark.and_then(|mark| mark.points).unwrap_or(0.0)),
            "max_score": number(scheme.worth(exercise)),
            "status": if mark.is_some_and(|mark| mark.outcome.passed()) { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let passes = marked.marks.iter().filter(|mark| mark.outcome.passed()).count();
    let points: Vec<f64> = marked.marks.iter().filter_map(|mark| mark.points).collect();
    let mut output = format!("{passes} of {} exercises pass.\n", exercises.len());
    if points.len() < exercises.len() {
        output += &format!("Only {} were graded, so this is not your whole mark.\n", points.len());
    }
    let results = json!({
        "score": number(rounded(points.iter().sum())),
        "execution_time": time.as_secs(),
        "output": (output + &unused(marked)).trim_end(),
        "tests": exercises.iter().enumerate().map(test).collect::<Vec<Value>>(),
    });
    format!("{results:#}\n")
}

fn unused(marked: &Marked<'_>) -> String {
    let lines = marked.unused.iter().map(|note| format!("Not used: {}\n", printable(note)));
    lines.collect::<String>().chars().take(REPORT_CHARS).collect()
}

/// Returns a name that every system allows for a file, and that is not among those `taken`.
pub(super) fn file_name(owner: &Owner, taken: &mut HashSet<String>) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_'".contains(letter);
    let name: String =
        owner.name.replace(|letter| !is_allowed(letter), "_").chars().take(50).collect();
    let id: String = owner.id.chars().take(50).collect();
    let mut name = [name.trim(), &id].join("_").trim_matches('_').to_string();
    // Windows keeps some short names for its devices.
    let device = name.trim_end_matches(char::is_numeric).to_uppercase();
    if ["", "CON", "PRN", "AUX", "NUL", "COM", "LPT"].contains(&device.as_str()) {
        name += "_";
    }
    while !taken.insert(name.to_lowercase()) {
        name += "_";
    }
    name + ".txt"
}

/// A whole number is written as one.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}

fn report(outcome: &Outcome) -> String {
    let verdict = if outcome.passed() { "Passed.\n" } else { "" };
    let plain = anstream::adapter::strip_str(&outcome.report).to_string();
    let lines: Vec<String> = plain.lines().map(printable).collect();
    format!("{verdict}{}", lines.join("\n")).trim_end().chars().take(REPORT_CHARS).collect()
}
