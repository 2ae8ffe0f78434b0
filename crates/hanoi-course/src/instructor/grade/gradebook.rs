//! The class's marks, as a table and as CSV. It keeps no reports, so it stays small.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use anstream::adapter::strip_str;
use hanoi_cli::text::printable;
use textwrap::core::display_width;

use super::class::Student;
use super::layout::Owner;
use super::marks::{Marked, total};
use super::scheme::Scheme;
use super::sheet::{at_most, listed};
use crate::course::Exercise;
use crate::trial::outcome::Finding;

/// A student's unused files are listed up to this many.
const MAX_UNUSED: usize = 10;

pub(super) struct Gradebook<'a> {
    exercises: &'a [&'a Exercise],
    name_width: usize,
    cell_width: usize,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    student: &'a Student,
    /// For each exercise. `None` is a mark that is not certain.
    points: Vec<Option<f64>>,
    findings: Vec<Option<Finding>>,
    /// Why marks are not certain, and which files were not used.
    details: Vec<String>,
}

impl<'a> Gradebook<'a> {
    pub fn new(
        exercises: &'a [&'a Exercise],
        scheme: &Scheme,
        students: &[Student],
    ) -> Gradebook<'a> {
        let widths = students.iter().map(|student| display_width(&printable(&student.owner.name)));
        let name_width = widths.fold("submission".len(), usize::max);
        let cell_width = if scheme.is_empty() { 2 } else { 5 };
        Gradebook { exercises, name_width, cell_width, rows: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn table_heading(&self) -> String {
        let numbers = self.exercises.iter().map(|exercise| exercise.number().to_string());
        self.table_row("submission", numbers, "total")
    }

    /// Adds a student's marks, and returns their row of the table.
    pub fn add(&mut self, marked: &Marked<'a>) -> String {
        let mut row = Row {
            student: marked.student,
            points: marked.marks.iter().map(|mark| mark.points).collect(),
            findings: marked.marks.iter().map(|mark| mark.outcome.finding).collect(),
            details: Vec::new(),
        };
        for mark in &marked.marks {
            // A test's own words have colours, and go on in indented lines.
            let report = strip_str(&mark.outcome.report).to_string().replace("\n  ", " ");
            let detail = printable(report.lines().next().unwrap_or_default());
            if mark.outcome.finding.is_some_and(Finding::is_doubt) && !row.details.contains(&detail)
            {
                row.details.push(detail);
            }
        }
        let is_new = |note: &&String| !row.details.iter().any(|detail| detail.contains(*note));
        let unused = marked.unused.iter().filter(is_new);
        let unused = unused.map(|note| printable(&format!("not used: {note}"))).collect();
        row.details.extend(at_most(MAX_UNUSED, unused));
        let cells = row.points.iter().map(|&points| cell(points, "?"));
        let text = self.table_row(
            &printable(&row.student.owner.name),
            cells,
            &cell(total(&row.points), "?"),
        );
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
            for (number, finding) in self.findings(row) {
                notes.entry(finding.to_string()).or_default().push(number);
            }
            let mut lines: Vec<String> = notes
                .iter()
                .map(|(note, numbers)| format!("{}: {note}", numbers.join(", ")))
                .collect();
            lines.sort();
            if row.student.is_late {
                lines.push("late".to_string());
            }
            lines.extend(row.details.iter().cloned());
            text += &listed(&self.label(row), &lines);
        }
        text
    }

    /// Returns what the class got wrong in each exercise, the commonest first.
    pub fn summary(&self) -> String {
        let mut text = "\nThe class, by exercise\n".to_string();
        for (index, exercise) in self.exercises.iter().enumerate() {
            let findings = || self.rows.iter().map(|row| row.findings[index]);
            let mut counts: BTreeMap<String, usize> = BTreeMap::new();
            for finding in findings().flatten() {
                *counts.entry(finding.to_string()).or_default() += 1;
            }
            let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
            counts.sort_by_key(|&(_, count)| Reverse(count));
            let counts: String =
                counts.iter().map(|(label, count)| format!(", {count} {label}")).collect();
            let passes = findings().filter(Option::is_none).count();
            text +=
                &format!("  {:18}{passes} of {} pass{counts}\n", exercise.name, self.rows.len());
        }
        text
    }

    /// Returns who has no total, and what would settle that.
    pub fn open_questions(&self) -> String {
        let mut by_tip: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for row in &self.rows {
            let Some(index) = row.points.iter().position(Option::is_none) else { continue };
            let tip = match row.findings[index] {
                // A file that was named may be a student's only answer, to this or another exercise.
                Some(Finding::SeveralCopies) => "leave one answer to each exercise in their files",
                Some(Finding::Unreadable) => {
                    "move any answer out of the files named above,\nto a lib.rs in UTF-8 in a \
                     folder such as 04-string, and set the rest aside"
                }
                Some(Finding::NotChecked) => "read their code, and give the mark yourself",
                _ => "do as their findings say",
            };
            by_tip.entry(tip).or_default().push(self.label(row));
        }
        let part = |(tip, names): (&&str, &Vec<String>)| {
            listed(&format!("No total yet. To settle that, {tip}"), names)
        };
        by_tip.iter().map(part).collect()
    }

    /// Returns the total for each row of the sheet that a student has claimed.
    pub fn totals(&self) -> BTreeMap<usize, Option<f64>> {
        let mut totals = BTreeMap::new();
        for row in &self.rows {
            totals.extend(row.student.rows.iter().map(|&index| (index, total(&row.points))));
        }
        totals
    }

    pub fn csv(&self) -> io::Result<Vec<u8>> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        let names = self.exercises.iter().map(|exercise| exercise.name.as_str());
        csv.write_record(
            ["submission"].into_iter().chain(names).chain(["total", "id", "findings", "late"]),
        )?;
        for row in &self.rows {
            let mut cells = vec![as_text(&row.student.owner.name)];
            cells.extend(row.points.iter().map(|&points| cell(points, "")));
            let findings: Vec<String> = self
                .findings(row)
                .map(|(number, finding)| format!("{number}: {finding}"))
                .collect();
            cells.extend([
                cell(total(&row.points), ""),
                as_text(&row.student.owner.id),
                as_text(&findings.join("; ")),
                if row.student.is_late { "yes" } else { "" }.to_string(),
            ]);
            csv.write_record(cells)?;
        }
        csv.into_inner().map_err(|error| error.into_error())
    }

    /// Returns a student's name, and their id if somebody else has that name too.
    fn label(&self, row: &Row<'_>) -> String {
        let Owner { name, id } = &row.student.owner;
        let namesakes = self.rows.iter().filter(|other| other.student.owner.name == *name);
        printable(&if namesakes.count() > 1 { format!("{name} ({id})") } else { name.clone() })
    }

    /// Returns each of a student's findings, after the number of its exercise.
    fn findings(&self, row: &Row<'_>) -> impl Iterator<Item = (&str, Finding)> {
        let pairs = self.exercises.iter().zip(&row.findings);
        pairs.filter_map(|(exercise, &finding)| Some((exercise.number(), finding?)))
    }
}

fn cell(points: Option<f64>, uncertain: &str) -> String {
    points.map_or(uncertain.to_string(), |points| points.to_string())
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
