//! Finds the headings and the students in a CSV file, however a spreadsheet has saved it.

use std::ops::Range;

/// The headings are looked for in so many lines.
const MAX_TITLE_LINES: usize = 50;

pub(super) struct Table {
    pub headings: Vec<String>,
    /// The column of ids.
    pub id: usize,
    /// What stands before each id: nothing on Canvas, and `Participant ` in some language on
    /// Moodle.
    pub label: String,
    /// The lines after the headings.
    pub lines: Vec<Line>,
    delimiter: u8,
}

pub(super) struct Line {
    pub cells: Vec<String>,
    /// Where it starts in the file.
    start: usize,
}

impl Line {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

impl Table {
    /// The headings are the fullest line that stands over a column of ids, with any delimiter.
    pub fn read(bytes: &[u8]) -> Option<Table> {
        let mut found = Vec::new();
        for delimiter in [b',', b';', b'\t'] {
            let top: Vec<Line> = lines(bytes, delimiter).take(MAX_TITLE_LINES).collect();
            for (index, line) in top.iter().enumerate() {
                if let Some((is_named, id, label)) = id_column(line, &top[index + 1..]) {
                    let filled = line.cells.iter().filter(|cell| !cell.is_empty()).count();
                    found.push(((is_named, filled), delimiter, index, id, label));
                }
            }
        }
        let (_, delimiter, index, id, label) =
            found.into_iter().rev().max_by_key(|found| found.0)?;
        let mut lines = lines(bytes, delimiter).skip(index);
        let headings = lines.next()?.cells;
        Some(Table { headings, id, label, lines: lines.collect(), delimiter })
    }

    /// Returns the column with this heading, in any case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings.iter().position(|found| found.eq_ignore_ascii_case(heading))
    }

    /// Returns `None` for a line that is no student's, such as a footer.
    pub fn id_of<'a>(&self, line: &'a Line) -> Option<&'a str> {
        let (label, id) = split_id(line.cell(self.id))?;
        (label == self.label).then_some(id)
    }

    /// Returns where a cell is in the file, quotes and all.
    pub fn place_of(&self, bytes: &[u8], line: &Line, column: usize) -> Option<Range<usize>> {
        let is_line_end = |byte: &u8| [b'\r', b'\n'].contains(byte);
        let mut start =
            line.start + bytes[line.start..].iter().take_while(|byte| is_line_end(byte)).count();
        let mut cells = 0;
        let mut is_quoted = false;
        for (byte, place) in bytes[start..].iter().chain(b"\n").zip(start..) {
            if *byte == b'"' && bytes[start] == b'"' {
                is_quoted = !is_quoted;
            } else if !is_quoted && (*byte == self.delimiter || is_line_end(byte)) {
                if cells == column || is_line_end(byte) {
                    return Some(start..place).filter(|_| cells == column);
                }
                cells += 1;
                start = place + 1;
            }
        }
        None
    }
}

fn lines(bytes: &[u8], delimiter: u8) -> impl Iterator<Item = Line> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes);
    let line = |record: csv::ByteRecord| Line {
        cells: record.iter().map(|cell| String::from_utf8_lossy(cell).trim().to_string()).collect(),
        start: record.position().map_or(0, |position| position.byte() as usize),
    };
    let lines = reader.into_byte_records().map_while(Result::ok).map(line);
    lines.filter(|line| line.cells.iter().any(|cell| !cell.is_empty()))
}

/// If `line` could be the headings, returns whether it names the column of ids, that column, and
/// the ids' label. Moodle translates its headings, so there a label is enough.
fn id_column(line: &Line, below: &[Line]) -> Option<(bool, usize, String)> {
    let is_named =
        |heading: &String| ["id", "identifier"].contains(&heading.to_lowercase().as_str());
    if let Some(column) = line.cells.iter().position(is_named) {
        let (label, _) = below.iter().find_map(|line| split_id(line.cell(column)))?;
        return Some((true, column, label.to_string()));
    }
    let first = below.first().filter(|_| line.cells.len() > 1)?;
    let labelled = |(column, heading): (usize, &String)| {
        let (label, _) = split_id(first.cell(column)).filter(|_| split_id(heading).is_none())?;
        let is_word = label.contains(char::is_alphabetic) && !label.contains(char::is_numeric);
        is_word.then(|| (false, column, label.to_string()))
    };
    line.cells.iter().enumerate().find_map(labelled)
}

/// Reads `17` and `Participant 17`, and `17.00` from a column that was formatted as numbers.
fn split_id(cell: &str) -> Option<(&str, &str)> {
    let whole = match cell.rsplit_once(['.', ',']) {
        Some((whole, part)) if part.bytes().all(|digit| digit == b'0') => whole,
        _ => cell,
    };
    let label = whole.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (label != whole).then(|| (label.trim(), &whole[label.len()..]))
}
