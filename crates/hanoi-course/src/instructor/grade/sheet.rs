//! Fills in one column of the grade sheet that Canvas or Moodle exported. No other cell changes.

use std::io;
use std::ops::Range;
use std::path::Path;

use hanoi_cli::text::{printable, refusal};

use super::platform::Owner;
use crate::files;

pub(super) struct Sheet {
    bytes: Vec<u8>,
    delimiter: u8,
    has_decimal_commas: bool,
    /// The students.
    rows: Vec<Row>,
    /// The most points that the sheet allows, if it says so.
    pub maximum: Option<f64>,
}

struct Row {
    id: String,
    name: String,
    cells: Vec<String>,
    /// Where its grade stands in the file.
    grade: Range<usize>,
}

/// The cells of a line, and where it starts in the file.
type Record = (Vec<String>, usize);

impl Sheet {
    pub fn read(path: &Path, column: Option<&str>) -> io::Result<Sheet> {
        let wrong = |problem: String, tip: String| refusal(format!("{path:?}: {problem}"), tip);
        let export = || {
            "give the CSV file that Canvas or Moodle exported; in Excel, save it as CSV UTF-8"
                .to_string()
        };
        let saved = files::read(path)?;
        let mut bytes = files::decoded(&saved);
        if bytes != saved {
            // By its byte-order mark, Excel knows the filled sheet for Unicode too.
            bytes.splice(..0, "\u{feff}".bytes());
        }
        if bytes.contains(&0) {
            return Err(wrong("it is not text".to_string(), export()));
        }
        let tables = [b',', b';', b'\t'].map(|delimiter| (delimiter, records(&bytes, delimiter)));
        let readings = tables
            .into_iter()
            .filter_map(|(delimiter, records)| Some((delimiter, headings(&records)?, records)));
        // With the wrong delimiter, a row of decimal commas can pass for the headings.
        let found = readings.min_by_key(|&(_, (start, _), _)| start);
        let Some((delimiter, (start, id), records)) = found else {
            return Err(wrong(
                "it has no column `ID`, and none such as `Participant 17`".to_string(),
                export(),
            ));
        };

        let (heading, _) = &records[start];
        let matching: Vec<usize> = (0..heading.len())
            .filter(|&place| place != id && is_grade(&heading[place], column))
            .collect();
        let [grade] = matching[..] else {
            let tip = format!("give --column one of these: {}", printable(&heading.join(" | ")));
            return Err(wrong(
                format!("{} columns could be the one to fill in", matching.len()),
                tip,
            ));
        };

        let mut sheet = Sheet {
            delimiter,
            has_decimal_commas: has_decimal_commas(&records, delimiter),
            rows: Vec::new(),
            maximum: None,
            bytes,
        };
        let number = |cell: Option<&String>| cell?.replace(',', ".").parse::<f64>().ok();
        let maximum = heading.iter().position(|name| name.eq_ignore_ascii_case("Maximum Grade"));
        for (cells, offset) in &records[start + 1..] {
            if cells[0] == "Points Possible" {
                sheet.maximum = number(cells.get(grade));
            }
            let Some(student) = cells.get(id).and_then(|cell| student_id(cell)) else {
                continue;
            };
            let Some(place) = cell_bytes(&sheet.bytes, *offset, delimiter, grade) else {
                return Err(wrong(format!("the row of student {student} is too short"), export()));
            };
            if sheet.rows.iter().any(|row| row.id == student) {
                return Err(wrong(
                    format!("student {student} has two rows"),
                    "delete one of them".to_string(),
                ));
            }
            sheet.maximum = sheet.maximum.or(maximum.and_then(|place| number(cells.get(place))));
            let name = cells[usize::from(id == 0)].clone();
            sheet.rows.push(Row {
                id: student.to_string(),
                name,
                cells: cells.clone(),
                grade: place,
            });
        }
        Ok(sheet)
    }

    /// Returns the filled sheet, and a line for each student who is only on one side.
    ///
    /// A total of `None` needs a person's decision, so that row stays as it is.
    pub fn fill(&self, totals: &[(&Owner, Option<f64>)]) -> (Vec<u8>, Vec<String>) {
        let mut notes = Vec::new();
        let mut claims: Vec<Vec<Option<f64>>> = vec![Vec::new(); self.rows.len()];
        for &(owner, total) in totals {
            match self.row_of(owner) {
                Some(index) => claims[index].push(total),
                None => notes.push(format!("not in the sheet: {} {}", owner.name, owner.id)),
            }
        }
        let mut filled = Vec::new();
        let mut done = 0;
        for (row, claims) in self.rows.iter().zip(claims) {
            match claims[..] {
                [Some(total)] => {
                    filled.extend(&self.bytes[done..row.grade.start]);
                    filled.extend(self.cell(total, row).bytes());
                    done = row.grade.end;
                }
                [] => notes.push(format!(
                    "no graded submission, so left as it was: {} {}",
                    row.name, row.id
                )),
                _ => {
                    notes.push(format!("needs a look, so left as it was: {} {}", row.name, row.id))
                }
            }
        }
        filled.extend(&self.bytes[done..]);
        (filled, notes.iter().map(|note| printable(note.trim_end())).collect())
    }

    /// A student with no id is found by a cell that has just their name, such as a login.
    fn row_of(&self, owner: &Owner) -> Option<usize> {
        let is_theirs = |row: &Row| match owner.id.as_str() {
            "" => row.cells.iter().any(|cell| cell.to_lowercase() == owner.name.to_lowercase()),
            id => row.id == id,
        };
        let rows: Vec<usize> =
            (0..self.rows.len()).filter(|&index| is_theirs(&self.rows[index])).collect();
        rows.first().copied().filter(|_| rows.len() == 1)
    }

    fn cell(&self, total: f64, row: &Row) -> String {
        let text = total.to_string().replace('.', if self.has_decimal_commas { "," } else { "." });
        let needs_quotes = text.bytes().any(|byte| byte == self.delimiter)
            || self.bytes[row.grade.clone()].starts_with(b"\"");
        if needs_quotes { format!("\"{text}\"") } else { text }
    }
}

fn records(bytes: &[u8], delimiter: u8) -> Vec<Record> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes);
    let record = |record: csv::ByteRecord| {
        let cells = record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_string());
        (cells.collect(), record.position().map_or(0, |position| position.byte() as usize))
    };
    reader.into_byte_records().map_while(Result::ok).map(record).collect()
}

/// Returns the index of the row of headings, and that of the column of ids.
///
/// Moodle translates its headings, so there it is the first column's `Participant 17` that counts.
fn headings(records: &[Record]) -> Option<(usize, usize)> {
    let start = records
        .iter()
        .position(|(cells, _)| cells.iter().filter(|cell| !cell.is_empty()).count() >= 3)?;
    let (heading, _) = &records[start];
    let is_student = |(cells, _): &&Record| !cells[0].is_empty();
    let is_moodle = || {
        records[start + 1..]
            .iter()
            .find(is_student)
            .is_some_and(|(cells, _)| trailing_number(&cells[0]).is_some_and(|id| id != cells[0]))
    };
    let id = heading.iter().position(|name| name.eq_ignore_ascii_case("ID"));
    let is_canvas = id.is_some_and(|id| id > 0);
    if is_canvas { Some((start, id?)) } else { is_moodle().then_some((start, 0)) }
}

/// Canvas heads an assignment's column `Title (123)`.
fn is_grade(heading: &str, wanted: Option<&str>) -> bool {
    let title = heading.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let title =
        title.filter(|(_, id)| trailing_number(id) == Some(id)).map(|(title, _)| title.trim());
    match wanted.map(|wanted| wanted.trim().to_lowercase()) {
        Some(wanted) => {
            heading.to_lowercase() == wanted
                || title.is_some_and(|title| title.to_lowercase() == wanted)
        }
        None => title.is_some() || heading.eq_ignore_ascii_case("Grade"),
    }
}

/// Reads `17` and `Participant 17`, and `17.00` from a column that was formatted as numbers.
fn student_id(cell: &str) -> Option<&str> {
    match cell.rsplit_once(['.', ',']) {
        Some((whole, part)) if part.bytes().all(|digit| digit == b'0') => trailing_number(whole),
        _ => trailing_number(cell),
    }
}

fn trailing_number(cell: &str) -> Option<&str> {
    let start = cell.trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    Some(&cell[start..]).filter(|number| !number.is_empty())
}

/// Goes by the sheet's own numbers. If it has none with decimals, semicolons go with commas.
fn has_decimal_commas(records: &[Record], delimiter: u8) -> bool {
    let has = |mark: char| {
        let is_number = |text: &str| trailing_number(text) == Some(text);
        let is_decimal = |cell: &String| {
            cell.split_once(mark).is_some_and(|(whole, part)| is_number(whole) && is_number(part))
        };
        records.iter().any(|(cells, _)| cells.iter().any(is_decimal))
    };
    has(',') || (delimiter == b';' && !has('.'))
}

/// Returns where a cell is, quotes and all, in the record that starts at `offset`.
fn cell_bytes(bytes: &[u8], offset: usize, delimiter: u8, column: usize) -> Option<Range<usize>> {
    let is_line_end = |byte: &u8| [b'\r', b'\n'].contains(byte);
    let mut start = offset + bytes[offset..].iter().take_while(|byte| is_line_end(byte)).count();
    let mut cells = 0;
    let mut is_quoted = false;
    for (place, byte) in bytes.iter().chain(b"\n").enumerate().skip(start) {
        if *byte == b'"' && bytes[start] == b'"' {
            is_quoted = !is_quoted;
        } else if !is_quoted && (*byte == delimiter || is_line_end(byte)) {
            if cells == column || is_line_end(byte) {
                return Some(start..place).filter(|_| cells == column);
            }
            cells += 1;
            start = place + 1;
        }
    }
    None
}
