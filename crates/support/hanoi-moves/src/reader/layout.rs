//! Finds out whether a list is JSON objects or CSV with a header, and which fields make a move.

use std::io::{self, Read};

use csv::StringRecord;
use hanoi_cli::text::{excerpt, refusal};
use serde_json::{Map, Value};

use super::pegs::PegNames;
use super::words::{self, Field};

/// The header of a table is on one of this many first lines.
const HEADER_LINES: usize = 5;

/// Where the records start, and what is in them.
#[derive(Clone)]
pub(super) struct Layout {
    pub start: usize,
    pub line: u64,
    /// `None` for JSON.
    pub delimiter: Option<u8>,
    /// Whether the objects are one part of a larger one.
    pub is_wrapped: bool,
    pub names: Vec<String>,
    /// Indexes into `names`.
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
}

impl Layout {
    /// Returns `None` if the text has no named fields.
    pub fn find(text: &[u8], candidates: &[PegNames]) -> io::Result<Option<Layout>> {
        let is_peg = |cell: &str| candidates.iter().any(|names| names.exactly(cell).is_some());
        let Some((start, delimiter, names)) =
            first_object(text, &is_peg).or_else(|| header(text, &is_peg))
        else {
            return Ok(None);
        };
        let places = |field: Field| -> Vec<usize> {
            let mut places: Vec<usize> = (0..names.len()).collect();
            places.retain(|&place| words::field(&names[place]) == Some(field));
            // Beside `target`, `A` is a peg's contents.
            if places.len() > 1 {
                places.retain(|&place| names[place].len() > 1);
            }
            places
        };
        let ([from], [to], disks @ ([] | [_])) =
            (&places(Field::From)[..], &places(Field::To)[..], &places(Field::Disk)[..])
        else {
            let problem = format!(
                "the fields `{}` don't say which peg is the start and which the goal",
                excerpt(&names.join(", "), 60)
            );
            return Err(refusal(problem, "name them from, to and, if you like, disk"));
        };
        let line = 1 + text[..start].iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(Some(Layout {
            start,
            line,
            delimiter,
            is_wrapped: array_of_moves(text).is_some(),
            from: *from,
            to: *to,
            disk: disks.first().copied(),
            names,
        }))
    }
}

/// Returns the start and the keys of the first JSON object that may be a move.
fn first_object(
    text: &[u8],
    is_peg: &dyn Fn(&str) -> bool,
) -> Option<(usize, Option<u8>, Vec<String>)> {
    let is_json = matches!(text.trim_ascii_start(), [b'{' | b'[', ..]);
    let first = array_of_moves(text).unwrap_or(0);
    let starts = (first..text.len()).filter(|&start| text[start] == b'{');
    for start in starts.take(HEADER_LINES) {
        let mut objects = serde_json::Deserializer::from_slice(&text[start..]).into_iter();
        // To go on past a damaged object could lose a move.
        let object: Map<String, Value> = objects.next()?.ok()?;
        let holds_moves =
            object.iter().any(|(key, value)| value.is_array() && names_the_moves(key));
        let object = move_in(object);
        let has_pegs = object.values().filter(|value| is_peg(&cell(value))).count() >= 2;
        if !holds_moves && ((is_json && has_pegs) || names_a_peg(&object)) {
            return Some((start, None, object.keys().cloned().collect()));
        }
    }
    None
}

/// Returns where the objects start that follow a key such as `"moves": [`.
pub(super) fn array_of_moves(text: &[u8]) -> Option<usize> {
    (0..text.len()).filter(|&place| text[place] == b'[').find(|&place| {
        let before = text[..place].trim_ascii_end().strip_suffix(b"\":").unwrap_or_default();
        let key = before.rsplit(|&byte| byte == b'"').next().unwrap_or_default();
        names_the_moves(&String::from_utf8_lossy(key))
            && text[place + 1..].trim_ascii_start().starts_with(b"{")
    })
}

fn names_the_moves(key: &str) -> bool {
    ["move", "step", "solution"].iter().any(|word| key.to_lowercase().contains(word))
}

pub(super) fn names_a_peg(object: &Map<String, Value>) -> bool {
    object.keys().any(|key| key.len() > 1 && words::field(key) == Some(Field::From))
}

/// Returns the object, or the one inside it that is the move.
pub(super) fn move_in(object: Map<String, Value>) -> Map<String, Value> {
    match object.values().filter_map(Value::as_object).find(|inner| names_a_peg(inner)) {
        Some(inner) if !names_a_peg(&object) => inner.clone(),
        _ => object,
    }
}

/// Returns where the rows under a header start, their delimiter and the header's names.
fn header(text: &[u8], is_peg: &dyn Fn(&str) -> bool) -> Option<(usize, Option<u8>, Vec<String>)> {
    let mut start = 0;
    for line in text.split_inclusive(|&byte| byte == b'\n').take(HEADER_LINES) {
        start += line.len();
        for delimiter in [b',', b';', b'\t'] {
            let first_row = |text: &[u8]| {
                let mut row = csv_reader(text, delimiter).into_records().next()?.ok()?;
                row.trim();
                Some(row)
            };
            let (Some(names), Some(row)) = (first_row(line), first_row(&text[start..])) else {
                continue;
            };
            let has_spaces = line.trim_ascii().contains(&b' ');
            if fits_above(&names, &row) && names_fields(&names, has_spaces, is_peg) {
                return Some((start, Some(delimiter), names.iter().map(str::to_string).collect()));
            }
        }
    }
    None
}

/// Whether `names` are two or more words, with one cell of `row` under each that is something else.
fn fits_above(names: &StringRecord, row: &StringRecord) -> bool {
    let is_word = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|letter| letter.is_alphanumeric() || "_- #.".contains(letter))
    };
    let are_words = names.iter().all(|name| is_word(name) || ["", "#"].contains(&name));
    let named = names.iter().filter(|name| !name.is_empty()).count();
    let differ = names.len() == row.len() && names.iter().zip(row).all(|(name, cell)| name != cell);
    are_words && named >= 2 && differ
}

/// Whether `names` are those of fields, and not a first move such as `A,C` or `from A,to C`.
fn names_fields(names: &StringRecord, has_spaces: bool, is_peg: &dyn Fn(&str) -> bool) -> bool {
    let is_field = |name: &str| words::field(name).is_some();
    let has_a_peg = |name: &str| {
        name.split(' ').skip(1).any(|word| is_peg(word) || is_peg(&word.to_lowercase()))
    };
    if names.iter().any(|name| is_field(name) && has_a_peg(name)) {
        return false;
    }
    // As `A`, `A-C` and `AC` are.
    let is_pegs =
        |name: &str| name.split('-').all(is_peg) || name.matches(char::is_alphanumeric).all(is_peg);
    let others = names.iter().filter(|name| !is_pegs(name)).count();
    let has_known_field = names.iter().any(|name| is_field(name) && !is_peg(name));
    if has_known_field { others >= 1 } else { others >= 2 && !has_spaces }
}

pub(super) fn csv_reader<R: Read>(input: R, delimiter: u8) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(input)
}

pub(super) fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}
