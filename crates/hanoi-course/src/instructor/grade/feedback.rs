//! What one student is told: as a text file, or as Gradescope's `results.json`.

use std::collections::HashSet;
use std::time::Duration;

use hanoi_cli::text::printable;
use serde_json::{Value, json};

use super::platform::Owner;
use super::scheme::{Scheme, rounded};
use crate::course::Exercise;
use crate::trial::outcome::Outcome;

/// How much of a report is passed on.
const REPORT_CHARS: usize = 10_000;

pub(super) struct Feedback<'a> {
    pub exercises: &'a [&'a Exercise],
    pub outcomes: &'a [Outcome],
    pub scheme: &'a Scheme,
}

impl Feedback<'_> {
    fn marks(&self) -> impl Iterator<Item = (&Exercise, &Outcome, f64)> {
        let pairs = self.exercises.iter().zip(self.outcomes);
        pairs.map(|(&exercise, outcome)| (exercise, outcome, self.scheme.points(exercise, outcome)))
    }

    fn total(&self) -> f64 {
        rounded(self.marks().map(|(_, _, points)| points).sum())
    }

    pub fn text(&self, owner: &Owner) -> String {
        let most = self.scheme.most(self.exercises);
        let mut text = format!("{}: {} of {most} points\n", printable(&owner.name), self.total());
        for (exercise, outcome, points) in self.marks() {
            let worth = self.scheme.worth(exercise);
            text += &format!("\n== {}: {points} of {worth}\n{}\n", exercise.name, report(outcome));
        }
        text
    }

    pub fn gradescope(&self, time: Duration) -> String {
        let test = |(exercise, outcome, points): (&Exercise, &Outcome, f64)| {
            json!({
                "name": exercise.name,
                "number": exercise.number().trim_start_matches('0'),
                "score": number(points),
                "max_score": number(self.scheme.worth(exercise)),
                "status": if outcome.passed() { "passed" } else { "failed" },
                "output": report(outcome),
                "output_format": "text",
                "visibility": "visible",
            })
        };
        let passes = self.outcomes.iter().filter(|outcome| outcome.passed()).count();
        let results = json!({
            "score": number(self.total()),
            "execution_time": time.as_secs(),
            "output": format!("{passes} of {} exercises pass.", self.outcomes.len()),
            "tests": self.marks().map(test).collect::<Vec<Value>>(),
        });
        format!("{results:#}\n")
    }
}

/// Returns a name that every system allows for a file, and that is not among those `taken`.
pub(super) fn file_name(owner: &Owner, taken: &mut HashSet<String>) -> String {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " -_'".contains(letter);
    let name: String =
        owner.name.replace(|letter| !is_allowed(letter), "_").chars().take(50).collect();
    let mut name = [name.trim(), &owner.id].join("_").trim_matches('_').to_string();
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
