//! Fills in one column of the grade sheet that Canvas or Moodle exported. No other cell changes.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use hanoi_cli::command::notice;
use hanoi_cli::text::{printable, quoted, refusal};

use super::layout::Layout;
use super::table::{Line, Table};
use crate::files;

/// What Moodle puts under `Grade can be changed`, in its commonest languages.
const NO: &str = "no nein non nee nej nei não nie ne ei nem nu hayır tidak không нет не ні όχι לא لا いいえ 否 아니오";
const YES: &str =
    "yes ja oui sí sì sim tak ano áno kyllä jah igen da evet ya có да так ναι כן نعم はい 是 예";

/// The headings under which Canvas and Moodle have a student's name, and their other ids.
const NAMES: [&str; 5] = ["Student", "Full name", "Name", "LastName", "FirstName"];
const LOGINS: [&str; 6] =
    ["SIS User ID", "SIS Login ID", "Integration ID", "ID number", "Username", "Email address"];

/// A list of students is cut off after so many.
const MAX_LISTED: usize = 50;

pub(super) struct Sheet {
    bytes: Vec<u8>,
    pub table: Table,
    /// The column to fill in.
    pub grade: usize,
}

impl Sheet {
    pub fn read(path: &Path, column: Option<&str>) -> io::Result<Sheet> {
        let wrong = |problem: &str, tip: &str| refusal(format!("{}: {problem}", quoted(path)), tip);
        let export =
            "give the CSV file that Canvas or Moodle exported; in Excel, save it as CSV UTF-8";
        let saved = files::read(path)?;
        let mut bytes = files::decoded(&saved);
        if bytes != saved {
            // By its byte-order mark, Excel knows the filled sheet for Unicode too.
            bytes.splice(..0, "\u{feff}".bytes());
        }
        if bytes.contains(&0) {
            return Err(wrong("it is not text", export));
        }
        let Some(table) = Table::read(&bytes) else {
            return Err(wrong(
                "it has no students under `ID`, and none such as `Participant 17`",
                export,
            ));
        };
        let is_wanted =
            |&place: &usize| place != table.id && is_grade(&table.headings[place], column);
        let matching: Vec<usize> = (0..table.headings.len()).filter(is_wanted).collect();
        let [grade] = matching[..] else {
            let headings = printable(&table.headings.join(" | "));
            let problem = match (matching.len(), column) {
                (0, Some(wanted)) => format!("it has no column of marks called {wanted:?}"),
                (0, None) => {
                    "it has no column called `Grade`, and none such as `Title (123)`".to_string()
                }
                (count, _) => format!("{count} columns could be the one to fill in"),
            };
            return Err(wrong(
                &problem,
                &format!("give --column the one for the marks: {headings}"),
            ));
        };
        let sheet = Sheet { bytes, table, grade };
        if let Some((_, id, _)) =
            sheet.students().find(|(.., line)| sheet.is_locked(line).is_none())
        {
            return Err(wrong(
                &format!("it is not clear whether the row of {id} is locked"),
                "set Moodle to English, and export the sheet again",
            ));
        }
        Ok(sheet)
    }

    pub fn platform(&self) -> Layout {
        if self.table.label.is_empty() { Layout::Canvas } else { Layout::Moodle }
    }

    /// Returns each student's line, with its index and their id.
    pub fn students(&self) -> impl Iterator<Item = (usize, &str, &Line)> {
        let lines = self.table.lines.iter().enumerate();
        lines.filter_map(|(index, line)| Some((index, self.table.id_of(line)?, line)))
    }

    /// Returns the cells that hold a student's name.
    pub fn name_of(&self, line: &Line) -> String {
        let cells: Vec<&str> =
            self.name_columns().iter().map(|&column| line.cell(column)).collect();
        cells.join(" ")
    }

    fn name_columns(&self) -> Vec<usize> {
        let named: Vec<usize> = NAMES.iter().filter_map(|name| self.table.column(name)).collect();
        if named.is_empty() { vec![usize::from(self.table.id == 0)] } else { named }
    }

    /// Returns the columns that say whose a row is. Any other may name a partner or a marker.
    pub fn own_columns(&self) -> Vec<usize> {
        let logins = LOGINS.iter().filter_map(|login| self.table.column(login));
        logins.chain(self.name_columns()).chain([self.table.id]).collect()
    }

    /// Refuses marks that go up to `most`, unless the sheet's do too, or `is_part` and they go
    /// higher.
    pub fn check_maximum(&self, most: f64, is_part: bool) -> io::Result<()> {
        let Some(cell) = self.maximum().filter(|cell| !["", "-"].contains(cell)) else {
            let old = self.students().filter_map(|(_, _, line)| number(line.cell(self.grade)));
            let highest = old.fold(0.0, f64::max);
            if highest > most && !is_part {
                let problem =
                    format!("the sheet has a mark of {highest}, and these marks go up to {most}");
                return Err(refusal(
                    problem,
                    "give a --scheme with its points, or --part if these marks are only a part of \
                     the total",
                ));
            }
            notice(format!("the sheet gives no maximum to check; these marks go up to {most}"));
            return Ok(());
        };
        let heading = printable(&self.table.headings[self.grade]);
        let Some(maximum) = number(cell).filter(|_| self.table.column("Scale").is_none()) else {
            let problem =
                format!("`{heading}` takes a scale, or has no number for its maximum: {cell:?}");
            return Err(refusal(
                problem,
                "set the assignment to points, and export the sheet again",
            ));
        };
        // A sheet shows two decimals.
        if (maximum - most).abs() < 0.005 || (is_part && most < maximum) {
            return Ok(());
        }
        let mut tip = format!("give a --scheme whose points add up to {maximum}");
        if most < maximum {
            tip += ", or --part if these marks are only a part of the total";
        }
        Err(refusal(
            format!("the sheet's `{heading}` goes up to {maximum}, and these marks up to {most}"),
            tip,
        ))
    }

    fn maximum(&self) -> Option<&str> {
        if self.platform() == Layout::Canvas {
            let is_maximum = |line: &&Line| {
                line.cells.iter().any(|cell| cell.eq_ignore_ascii_case("Points Possible"))
            };
            return Some(self.table.lines.iter().find(is_maximum)?.cell(self.grade));
        }
        let named = self.table.column("Maximum grade").or(self.table.column("Scale"));
        let column = if self.is_translated() { named.unwrap_or(self.grade + 1) } else { named? };
        Some(self.students().next()?.2.cell(column))
    }

    /// Where Moodle's headings can't be read, its order of columns has to do.
    pub fn is_translated(&self) -> bool {
        self.platform() == Layout::Moodle && self.table.column("Grade").is_none()
    }

    /// Returns `None` if that is said in a language that is not known here.
    fn is_locked(&self, line: &Line) -> Option<bool> {
        let cells = match self.table.column("Grade can be changed") {
            Some(column) => vec![line.cell(column)],
            // The maximum comes between, and perhaps the state of the marking.
            None if self.is_translated() => {
                vec![line.cell(self.grade + 2), line.cell(self.grade + 3)]
            }
            None => Vec::new(),
        };
        let says = |words: &str| {
            cells
                .iter()
                .map(|cell| cell.to_lowercase())
                .any(|cell| words.split(' ').any(|word| word == cell))
        };
        (says(NO) || says(YES) || cells.concat().is_empty()).then(|| says(NO))
    }

    /// Returns the filled sheet, and what has become of each row that didn't simply get its mark.
    ///
    /// `totals` is by the index of the line. A total of `None` is not certain.
    pub fn fill(&self, totals: &BTreeMap<usize, Option<f64>>) -> (Vec<u8>, String) {
        let mut filled = Vec::new();
        let mut done = 0;
        let mut changed = Vec::new();
        let mut without_work = Vec::new();
        let mut others = Vec::new();
        for (index, id, line) in self.students() {
            let who = printable(&format!("{} ({id})", self.name_of(line)));
            let Some(&total) = totals.get(&index) else {
                without_work.push(who);
                continue;
            };
            let old = line.cell(self.grade);
            let is_blank = ["", "-"].contains(&old);
            let reason = match (total, self.table.place_of(&self.bytes, line, self.grade)) {
                _ if self.is_locked(line) == Some(true) => "the row is locked".to_string(),
                // Such as `EX`, for a student who is excused.
                _ if !is_blank && number(old).is_none() => format!("the cell says {old:?}"),
                (None, _) => "the mark is not certain".to_string(),
                (_, None) => "the row ends before that column".to_string(),
                (Some(total), _) if number(old) == Some(total) => continue,
                (Some(total), Some(place)) => {
                    if !is_blank {
                        changed.push(format!("{who}: {old} is now {total}"));
                    }
                    let quote =
                        if self.bytes[place.clone()].starts_with(b"\"") { "\"" } else { "" };
                    filled.extend(&self.bytes[done..place.start]);
                    filled.extend(format!("{quote}{total}{quote}").bytes());
                    done = place.end;
                    continue;
                }
            };
            others.push(format!("{who}: {reason}"));
        }
        filled.extend(&self.bytes[done..]);
        let without_work = at_most(MAX_LISTED, without_work);
        let notes = listed("Marks that replace others", &changed)
            + &listed("Rows left as they were", &others)
            + &listed(
                "Rows left as they were, since no graded submission is theirs",
                &without_work,
            );
        (filled, notes)
    }
}

/// Returns the lines under their heading, or nothing if there are none.
pub(super) fn listed(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        String::new()
    } else {
        format!("\n{heading}\n  {}\n", lines.join("\n  "))
    }
}

/// Returns the first `limit` items, and then how many more there are.
pub(super) fn at_most(limit: usize, mut items: Vec<String>) -> Vec<String> {
    if items.len() > limit {
        let more = items.split_off(limit).len();
        items.push(format!("and {more} more"));
    }
    items
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// Canvas heads an assignment's column `Title (123)`.
fn is_grade(heading: &str, wanted: Option<&str>) -> bool {
    let title = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let title = title.filter(|(_, id)| id.parse::<u64>().is_ok()).map(|(title, _)| title.trim());
    match wanted.map(|wanted| wanted.trim().to_lowercase()) {
        Some(wanted) => {
            heading.to_lowercase() == wanted
                || title.is_some_and(|title| title.to_lowercase() == wanted)
        }
        None => title.is_some() || heading.eq_ignore_ascii_case("Grade"),
    }
}
