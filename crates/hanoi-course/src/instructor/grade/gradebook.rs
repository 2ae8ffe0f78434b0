//! The class's marks, as a table and as CSV. It keeps no reports, so it stays small.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use hanoi_cli::text::printable;
use textwrap::core::display_width;

use super::platform::Owner;
use super::scheme::{Scheme, rounded};
use crate::course::Exercise;
use crate::trial::outcome::{Finding, Outcome};

pub(super) struct Gradebook<'a> {
    exercises: &'a [&'a Exercise],
    scheme: &'a Scheme,
    name_width: usize,
    cell_width: usize,
    rows: Vec<Row>,
}

struct Row {
    owner: Owner,
    marks: Vec<Mark>,
    /// What was found, where a submission could not be made out.
    details: Vec<String>,
}

struct Mark {
    points: f64,
    finding: Option<Finding>,
}

impl Row {
    fn total(&self) -> f64 {
        rounded(self.marks.iter().map(|mark| mark.points).sum())
    }

    /// Whether a 0 may be for work that is there, but could not be made out.
    fn needs_a_look(&self) -> bool {
        let is_all_missing = self.marks.iter().all(|mark| mark.finding == Some(Finding::Missing));
        is_all_missing || self.has(Finding::SeveralCopies) || self.has(Finding::Unreadable)
    }

    fn has(&self, finding: Finding) -> bool {
        self.marks.iter().any(|mark| mark.finding == Some(finding))
    }
}

impl<'a> Gradebook<'a> {
    pub fn new<'o>(
        exercises: &'a [&'a Exercise],
        scheme: &'a Scheme,
        owners: impl Iterator<Item = &'o Owner>,
    ) -> Gradebook<'a> {
        let widths = owners.map(|owner| display_width(&printable(&owner.name)));
        let name_width = widths.fold("submission".len(), usize::max);
        let cell_width = if scheme.is_empty() { 2 } else { 5 };
        Gradebook { exercises, scheme, name_width, cell_width, rows: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn table_heading(&self) -> String {
        let numbers = self.exercises.iter().map(|exercise| exercise.number().to_string());
        self.table_row("submission", numbers, "total")
    }

    /// Adds a student's marks, and returns their row of the table.
    pub fn add(&mut self, owner: &Owner, outcomes: &[Outcome]) -> String {
        let mut row = Row { owner: owner.clone(), marks: Vec::new(), details: Vec::new() };
        for (exercise, outcome) in self.exercises.iter().zip(outcomes) {
            let points = self.scheme.points(exercise, outcome);
            row.marks.push(Mark { points, finding: outcome.finding });
            let detail = match outcome.finding {
                Some(Finding::SeveralCopies | Finding::Unreadable) => outcome.report.lines().next(),
                Some(Finding::Missing) => outcome.report.lines().nth(1),
                _ => None,
            };
            row.details
                .extend(detail.map(printable).filter(|detail| !row.details.contains(detail)));
        }
        let points = row.marks.iter().map(|mark| mark.points.to_string());
        let text = self.table_row(&printable(&owner.name), points, &row.total().to_string());
        self.rows.push(row);
        text
    }

    fn table_row(&self, name: &str, cells: impl Iterator<Item = String>, total: &str) -> String {
        let padding = " ".repeat(self.name_width - display_width(name));
        let cells: String = cells.map(|cell| format!(" {cell:>0$}", self.cell_width)).collect();
        format!("{name}{padding} {cells} {total:>6}")
    }

    /// Returns each student's findings.
    pub fn reasons(&self) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let mut notes: BTreeMap<String, Vec<&str>> = BTreeMap::new();
            for (exercise, mark) in self.exercises.iter().zip(&row.marks) {
                if let Some(finding) = mark.finding {
                    notes.entry(finding.to_string()).or_default().push(exercise.number());
                }
            }
            let line = |(note, numbers): (&String, &Vec<&str>)| {
                format!("  {}: {note}\n", numbers.join(", "))
            };
            let mut lines: Vec<String> = notes.iter().map(line).collect();
            lines.sort();
            lines.extend(row.details.iter().map(|detail| format!("  {detail}\n")));
            if !lines.is_empty() {
                text += &format!("\n{}\n{}", printable(&row.owner.name), lines.concat());
            }
        }
        if self.rows.iter().any(|row| row.has(Finding::SeveralCopies)) {
            text += "\nFor several copies, grade the one that counts. If they are a whole class, use --class.\n";
        }
        text
    }

    /// Returns what the class got wrong in each exercise, the commonest first.
    pub fn summary(&self) -> String {
        let mut text = "\nThe class, by exercise\n".to_string();
        for (index, exercise) in self.exercises.iter().enumerate() {
            let marks = || self.rows.iter().map(|row| &row.marks[index]);
            let mut counts: BTreeMap<String, usize> = BTreeMap::new();
            for finding in marks().filter_map(|mark| mark.finding) {
                *counts.entry(finding.to_string()).or_default() += 1;
            }
            let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
            counts.sort_by_key(|&(_, count)| Reverse(count));
            let findings: String =
                counts.iter().map(|(label, count)| format!(", {count} {label}")).collect();
            let passes = marks().filter(|mark| mark.finding.is_none()).count();
            text +=
                &format!("  {:18}{passes} of {} pass{findings}\n", exercise.name, self.rows.len());
        }
        text
    }

    /// Returns each student's total, or `None` where it needs a look.
    pub fn totals(&self) -> Vec<(&Owner, Option<f64>)> {
        self.rows
            .iter()
            .map(|row| (&row.owner, Some(row.total()).filter(|_| !row.needs_a_look())))
            .collect()
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let names = self.exercises.iter().map(|exercise| exercise.name.as_str());
        csv.write_record(
            ["submission"].into_iter().chain(names).chain(["total", "id", "findings"]),
        )?;
        for row in &self.rows {
            let mut cells = vec![as_text(&row.owner.name)];
            let mut findings = Vec::new();
            for (exercise, mark) in self.exercises.iter().zip(&row.marks) {
                cells.push(mark.points.to_string());
                if let Some(finding) = mark.finding {
                    findings.push(format!("{}: {finding}", exercise.number()));
                }
            }
            cells.extend([
                row.total().to_string(),
                as_text(&row.owner.id),
                as_text(&findings.join("; ")),
            ]);
            csv.write_record(cells)?;
        }
        csv.into_inner().map_err(|error| error.into_error())
    }
}

/// A spreadsheet would run a formula, also one after a `;`. After a `'`, it is text.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(text).split(';').map(guarded).collect::<Vec<String>>().join(";")
}
