//! Reads JSON objects, and CSV that has a header, by the names of their fields.

use std::io::{self, BufRead, BufReader, Read};

use csv::ByteRecord;
use hanoi_cli::text::{excerpt, refusal};
use serde_json::{Map, Value};

use super::errors::{cut_off, endless};
use super::layout::{Layout, array_of_moves, cell, csv_reader, move_in, names_a_peg};
use super::list::{Listed, Move, Notes, first_disk};
use super::pegs::PegNames;

/// At most this many bytes are read for one move, so that endless input ends.
const MAX_BYTES: u64 = 4 << 20;

/// A JSON object that has not ended after this many bytes never will.
const MAX_OBJECT_BYTES: usize = 16 << 10;

type Input<'a> = io::Take<Box<dyn Read + 'a>>;

pub(super) struct Fields<'a> {
    layout: Layout,
    records: Records<'a>,
    /// The latest record's cells, in the order of the names, and the line that it starts on.
    cells: ByteRecord,
    line: u64,
}

enum Records<'a> {
    Csv(Box<csv::Reader<Input<'a>>>),
    /// With the line that has been reached.
    Json(BufReader<Input<'a>>, u64),
}

/// Learns the pegs' names, and where the disks' numbers start, from the start of a list.
pub(super) fn notes(layout: &Layout, text: &[u8], candidates: &[PegNames]) -> io::Result<Notes> {
    let mut sample = Fields::new(Box::new(&text[layout.start..]), layout.clone());
    let mut pegs: Vec<String> = Vec::new();
    let mut disks: Vec<u64> = Vec::new();
    while let Ok(true) = sample.next_record() {
        pegs.extend([layout.from, layout.to].map(|place| sample.cell(place).to_string()));
        disks.extend(layout.disk.and_then(|place| sample.cell(place).parse::<u64>().ok()));
    }
    pegs.retain(|peg| !peg.is_empty());
    let fitting = |names: &&PegNames| pegs.iter().filter(|peg| names.named(peg).is_some()).count();
    let best = candidates.iter().rev().max_by_key(fitting);
    let Some(names) = best.filter(|names| 2 * fitting(names) > pegs.len()) else {
        let tip = "give the three names from left to right with --pegs, such as --pegs S,A,D";
        return Err(refusal("found no moves between pegs whose order is known", tip));
    };
    let mut notes = Notes::new(names.clone(), layout.disk.map(|_| first_disk(&disks)), false);
    if layout.delimiter.is_some() {
        let before = String::from_utf8_lossy(&text[..layout.start]);
        for (line, text) in (1..).zip(before.lines()).filter(|(_, text)| !text.trim().is_empty()) {
            notes.skip(line, &excerpt(text, 56));
        }
    }
    Ok(notes)
}

impl<'a> Fields<'a> {
    pub fn new(input: Box<dyn Read + 'a>, layout: Layout) -> Fields<'a> {
        let input = input.take(MAX_BYTES);
        let records = match layout.delimiter {
            Some(delimiter) => Records::Csv(Box::new(csv_reader(input, delimiter))),
            None => Records::Json(BufReader::new(input), layout.line),
        };
        Fields { layout, records, cells: ByteRecord::new(), line: 0 }
    }

    pub fn next_move(&mut self, notes: &mut Notes) -> io::Result<Option<Listed>> {
        self.read_move(notes).map_err(|error| match self.next_record() {
            Ok(false) => cut_off(error),
            _ => error,
        })
    }

    fn read_move(&mut self, notes: &mut Notes) -> io::Result<Option<Listed>> {
        self.input().set_limit(MAX_BYTES);
        while self.next_record()? {
            let line = self.line;
            let pegs = [self.cell(self.layout.from), self.cell(self.layout.to)];
            let disk = self.layout.disk.map(|place| self.cell(place).parse::<u64>());
            match (notes.pegs.named(pegs[0]), notes.pegs.named(pegs[1]), disk) {
                (Some(_), Some(_), Some(Err(_))) => return Err(damaged(line)),
                (Some(from), Some(to), disk) => {
                    let disk = disk.and_then(Result::ok).map(|number| notes.disk(number));
                    notes.example.get_or_insert_with(|| self.quote());
                    return Ok(Some(Listed { step: Move { from, to }, disk, line }));
                }
                // The start, or a total.
                (None, None, None | Some(Err(_)))
                    if pegs.iter().all(|peg| peg.is_empty() || peg.contains(' ')) =>
                {
                    notes.skip(line, &self.quote());
                }
                _ => return Err(notes.pegs.stranger(line, &self.quote())),
            }
        }
        if self.input().limit() == 0 {
            return Err(endless(format!(
                "there is no move in {} MiB of the input",
                MAX_BYTES >> 20
            )));
        }
        Ok(None)
    }

    fn cell(&self, place: usize) -> &str {
        let bytes = self.cells.get(place).unwrap_or_default();
        let text = std::str::from_utf8(bytes.trim_ascii()).unwrap_or("\u{fffd}");
        text.strip_suffix(".0").unwrap_or(text)
    }

    fn quote(&self) -> String {
        let cells: Vec<&str> = (0..self.cells.len()).map(|place| self.cell(place)).collect();
        excerpt(&cells.join(","), 56)
    }

    fn input(&mut self) -> &mut Input<'a> {
        match &mut self.records {
            Records::Csv(reader) => reader.get_mut(),
            Records::Json(reader, _) => reader.get_mut(),
        }
    }

    /// Returns whether there was another.
    fn next_record(&mut self) -> io::Result<bool> {
        match &mut self.records {
            Records::Csv(reader) => {
                let is_read = reader.read_byte_record(&mut self.cells)?;
                self.line =
                    self.layout.line + self.cells.position().map_or(0, |start| start.line() - 1);
                Ok(is_read)
            }
            Records::Json(reader, line) => {
                let Layout { names, from, .. } = &self.layout;
                if !skip_to_object(reader, line, &self.layout)? {
                    return Ok(false);
                }
                self.line = *line;
                let mut object = rest_of_object(reader, line)?;
                if !object.contains_key(&names[*from]) {
                    object = move_in(object);
                    if names_a_peg(&object) && !object.contains_key(&names[*from]) {
                        return Err(damaged(self.line));
                    }
                }
                self.cells.clear();
                for name in names {
                    self.cells
                        .push_field(object.get(name).map(cell).unwrap_or_default().as_bytes());
                }
                Ok(true)
            }
        }
    }
}

/// Reads past the next `{`, and returns whether there was one.
fn skip_to_object(reader: &mut impl BufRead, line: &mut u64, layout: &Layout) -> io::Result<bool> {
    let mut bytes = Vec::new();
    reader.read_until(b'{', &mut bytes)?;
    if layout.is_wrapped && bytes.trim_ascii_start().starts_with(b"]") {
        reader.read_to_end(&mut bytes)?;
        if array_of_moves(&bytes).is_some() {
            return Err(refusal("the input has several lists of moves", "give one at a time"));
        }
        return Ok(false);
    }
    // Outside the objects, a field's key or an arrow is what is left of a move.
    let outside = String::from_utf8_lossy(&bytes);
    if outside.contains("->") || outside.split('"').any(|part| part == layout.names[layout.to]) {
        return Err(damaged(*line + 1));
    }
    *line += line_ends(&bytes);
    Ok(bytes.ends_with(b"{"))
}

fn rest_of_object(reader: &mut impl BufRead, line: &mut u64) -> io::Result<Map<String, Value>> {
    let mut bytes = b"{".to_vec();
    while reader.read_until(b'}', &mut bytes)? > 0 && bytes.len() < MAX_OBJECT_BYTES {
        match serde_json::from_slice(&bytes) {
            Ok(object) => {
                *line += line_ends(&bytes);
                return Ok(object);
            }
            Err(error) if error.is_eof() => {}
            Err(_) => break,
        }
    }
    Err(damaged(*line))
}

fn line_ends(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| byte == b'\n').count() as u64
}

fn damaged(line: u64) -> io::Error {
    refusal(format!("line {line} may be a damaged move"), "mend or remove it")
}
