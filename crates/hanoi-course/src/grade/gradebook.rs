//! The marks, as a table, as CSV and as Gradescope's `results.json`.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use serde_json::{Value, json};
use textwrap::core::display_width;

use super::Mark;
use super::submission::Submission;
use crate::course::Exercise;

/// How much of a report goes into Gradescope's feedback. Only a compiler's is ever longer.
const FEEDBACK_CHARS: usize = 10_000;

pub(super) struct Gradebook<'a> {
    exercises: &'a [&'a Exercise],
    name_width: usize,
    rows: Vec<(&'a str, Vec<Mark>)>,
}

impl<'a> Gradebook<'a> {
    pub fn new(exercises: &'a [&'a Exercise], submissions: &[Submission]) -> Gradebook<'a> {
        let widths = submissions.iter().map(|it| display_width(&printable(&it.name)));
        let name_width = widths.fold("submission".len(), usize::max);
        Gradebook { exercises, name_width, rows: Vec::new() }
    }

    pub fn table_heading(&self) -> String {
        let numbers = self.exercises.iter().map(|exercise| exercise.number().to_string());
        self.table_row("submission", numbers, "total")
    }

    /// Adds a submission's marks, and returns its row of the table.
    pub fn add(&mut self, name: &'a str, marks: Vec<Mark>) -> String {
        let scores = marks.iter().map(|mark| score(mark).to_string());
        let row = self.table_row(&printable(name), scores, &total(&marks).to_string());
        self.rows.push((name, marks));
        row
    }

    fn table_row(&self, name: &str, cells: impl Iterator<Item = String>, total: &str) -> String {
        let padding = " ".repeat(self.name_width - display_width(name));
        let cells: String = cells.map(|cell| format!(" {cell:>2}")).collect();
        format!("{name}{padding} {cells} {total:>6}")
    }

    /// Returns why each 0 was given, and any remarks.
    pub fn reasons(&self) -> String {
        let mut text = String::new();
        for (name, marks) in &self.rows {
            let mut notes: BTreeMap<String, Vec<&str>> = BTreeMap::new();
            for (exercise, Mark { outcome, remark }) in self.exercises.iter().zip(marks) {
                let reason = outcome.as_ref().err().map(|failure| printable(&failure.reason));
                for note in
                    reason.into_iter().chain(remark.as_ref().map(|it| format!("remark: {it}")))
                {
                    notes.entry(note).or_default().push(exercise.number());
                }
            }
            let mut lines: Vec<String> = notes
                .iter()
                .map(|(note, numbers)| format!("  {}: {note}\n", numbers.join(", ")))
                .collect();
            lines.sort();
            if !lines.is_empty() {
                text += &format!("\n{}\n{}", printable(name), lines.concat());
            }
        }
        text
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let names = self.exercises.iter().map(|exercise| exercise.name.as_str());
        csv.write_record(["submission"].into_iter().chain(names).chain(["total"]))?;
        for (name, marks) in &self.rows {
            // A spreadsheet would run such a name as a formula. After a `'`, it is text.
            let name = printable(name);
            let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            let numbers = marks.iter().map(score).chain([total(marks)]).map(|it| it.to_string());
            csv.write_record([format!("{guard}{name}")].into_iter().chain(numbers))?;
        }
        csv.into_inner().map_err(|error| error.into_error())
    }

    /// Returns `results.json` for the first submission.
    pub fn gradescope(&self, time: Duration) -> String {
        let (_, marks) = &self.rows[0];
        let test = |(exercise, mark): (&&Exercise, &Mark)| {
            json!({
                "name": exercise.name,
                "number": exercise.number().trim_start_matches('0'),
                "score": score(mark),
                "max_score": 1,
                "status": if mark.outcome.is_ok() { "passed" } else { "failed" },
                "output": feedback(mark),
                "output_format": "text",
                "visibility": "visible",
            })
        };
        let results = json!({
            "score": total(marks),
            "execution_time": time.as_secs(),
            "output": format!("{} of {} exercises pass.", total(marks), marks.len()),
            "tests": self.exercises.iter().zip(marks).map(test).collect::<Vec<Value>>(),
        });
        format!("{results:#}\n")
    }
}

fn score(mark: &Mark) -> usize {
    mark.outcome.is_ok().into()
}

fn total(marks: &[Mark]) -> usize {
    marks.iter().map(score).sum()
}

fn feedback(Mark { outcome, remark }: &Mark) -> String {
    let report = outcome.as_ref().err().map_or("Passed.", |failure| &failure.report);
    let report = anstream::adapter::strip_str(report).to_string();
    // The command for stepping through the moves names a file that is gone by now.
    let is_kept = |line: &&str| !line.starts_with("look:") && !line.starts_with("cargo run");
    let lines: Vec<&str> = report.lines().filter(is_kept).collect();
    let text: String = lines.join("\n").chars().take(FEEDBACK_CHARS).collect();
    text + &remark.as_ref().map(|remark| format!("\nRemark: it {remark}.")).unwrap_or_default()
}

/// A folder's name can hold anything, such as codes that would control the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
