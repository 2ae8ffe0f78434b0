//! Finds the moves in CSV that has a header, and in JSON objects, by the names of their fields.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use csv_core::ReadFieldResult::OutputFull;
use csv_core::{Reader, ReaderBuilder};
use heck::ToSnakeCase;
use serde_json::{Deserializer, Map, Value};

use super::matcher::Found;
use super::pegs::PegNames;
use super::token::number;
use super::words::Meaning::{self, Disk, From, Goal, To};
use super::words::meaning;

/// A header is among this many first lines, and a move among as many first objects.
const FIRST_FEW: usize = 5;

type Object = Map<String, Value>;

#[derive(Clone)]
pub(super) struct Fields {
    /// `None` for JSON.
    csv: Option<(u8, Rc<RefCell<Reader>>)>,
    names: Vec<String>,
    /// The places in `names` of the start, the goal and the disk.
    places: [Option<usize>; 3],
    /// Where the header ends, or where the first array of objects opens. No move stands before it.
    pub preface: usize,
}

impl Fields {
    /// Returns `None` unless one field is named for the start, and one for the goal.
    pub fn new(sample: &str) -> Option<Fields> {
        let mut braces = sample.match_indices('{').map(|(place, _)| place);
        if let Some((end, object)) = braces
            .clone()
            .take(FIRST_FEW)
            .find_map(|start| object_at(sample, start, |key| field(key) == Some(From)))
        {
            // A first object with null for both pegs is the position at the start.
            let nulls = object
                .iter()
                .filter(|(key, value)| value.is_null() && matches!(field(key), Some(From | To)));
            let array = braces.find(|&place| sample[..place].trim_end().ends_with('['));
            let preface = if nulls.count() == 2 { end } else { array.unwrap_or(0) };
            return Fields::named(None, object.keys().cloned().collect(), preface);
        }
        let mut end = 0;
        sample.split_inclusive('\n').take(FIRST_FEW).find_map(|line| {
            end += line.len();
            [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
                let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
                let names = cells(&mut reader, delimiter, line).map(String::from).collect();
                Fields::named(Some((delimiter, Rc::new(RefCell::new(reader)))), names, end)
            })
        })
    }

    fn named(
        csv: Option<(u8, Rc<RefCell<Reader>>)>,
        names: Vec<String>,
        preface: usize,
    ) -> Option<Fields> {
        let [from, to, disk] = [From, To, Disk].map(|wanted| {
            let mut places: Vec<usize> =
                (0..names.len()).filter(|&place| field(&names[place]) == Some(wanted)).collect();
            // Beside `target`, `A` is a peg's contents.
            if places.len() > 1 {
                places.retain(|&place| names[place].len() > 1);
            }
            places
        });
        let ([from], [to], [] | [_]) = (&from[..], &to[..], &disk[..]) else { return None };
        Some(Fields {
            csv,
            names,
            places: [Some(*from), Some(*to), disk.first().copied()],
            preface,
        })
    }

    /// Returns the name of the start's or the goal's column, if that is empty in every row.
    pub fn empty_column(&self, sample: &str) -> Option<&str> {
        let (delimiter, reader) = self.csv.as_ref()?;
        let is_empty = |&place: &usize| {
            let rows = sample[self.preface..].split_inclusive('\n');
            let rows = rows.filter(|row| row.as_bytes().contains(delimiter));
            let cell = |row| cells(&mut reader.borrow_mut(), *delimiter, row).nth(place);
            let column: Vec<&str> = rows.filter_map(cell).collect();
            !column.is_empty() && column.concat().is_empty()
        };
        let place = self.places[..2].iter().flatten().copied().find(is_empty)?;
        Some(&self.names[place])
    }

    /// Returns the text that each of its moves has.
    pub fn wording(&self) -> String {
        match &self.csv {
            Some((delimiter, _)) => format!("{}\"", char::from(*delimiter)),
            None => self.names.join(" "),
        }
    }

    /// Returns the first row or object that starts in `starts` and names a peg.
    pub fn find<'a>(
        &self,
        text: &'a str,
        starts: Range<usize>,
        pegs: &PegNames,
    ) -> Option<Found<'a>> {
        let found = |range: Range<usize>, line_ends: u64, cells: [&str; 3]| {
            let [from, to, disk] = cells.map(|cell| cell.strip_suffix(".0").unwrap_or(cell));
            let (pegs, disk) = ([pegs.named(from), pegs.named(to)], number(disk));
            let names_pegs = pegs != [None; 2] || from.len() == 1 && to.len() == 1;
            let is_move = names_pegs && disk.is_some() == self.places[2].is_some();
            is_move.then_some(Found { range, names: [""; 2], pegs, disk, line_ends })
        };
        let Some((delimiter, reader)) = &self.csv else {
            let from = &self.names[self.places[0]?];
            let mut braces = starts.filter(|&start| text.as_bytes()[start] == b'{');
            // To parse at each brace takes long, so text that lacks the key is passed over.
            text[braces.clone().next()?..].find(from)?;
            return braces.find_map(|start| {
                let (end, object) = object_at(text, start, |key| key == from)?;
                let cells = self.places.map(|place| {
                    match place.and_then(|place| object.get(&self.names[place])) {
                        Some(Value::String(text)) => text.clone(),
                        other => other.map(Value::to_string).unwrap_or_default(),
                    }
                });
                let line_ends = text[start..end].matches('\n').count() as u64;
                found(start..end, line_ends, cells.each_ref().map(String::as_str))
            });
        };
        let mut lines = starts.filter(|&start| start > 0 && text.as_bytes()[start - 1] == b'\n');
        lines.find_map(|start| {
            // A row is one line, so that a stray quote can't swallow the moves after it.
            let line =
                &text[start..][..text[start..].bytes().take_while(|&byte| byte != b'\n').count()];
            let mut wanted = [""; 3];
            for (place, cell) in cells(&mut reader.borrow_mut(), *delimiter, line).enumerate() {
                if let Some(field) = self.places.iter().position(|&other| other == Some(place)) {
                    wanted[field] = cell;
                }
            }
            found(start..start + line.len(), 0, wanted)
        })
    }
}

fn cells<'a>(
    reader: &mut Reader,
    delimiter: u8,
    mut line: &'a str,
) -> impl Iterator<Item = &'a str> {
    reader.reset();
    std::iter::from_fn(move || {
        let (mut result, mut length) = (OutputFull, 0);
        while result == OutputFull {
            let (next, read, _) = reader.read_field(&line.as_bytes()[length..], &mut [0; 32]);
            (result, length) = (next, length + read);
        }
        let (cell, rest) = line.split_at_checked(length).filter(|_| length > 0)?;
        line = rest;
        Some(
            cell.strip_suffix(char::from(delimiter))
                .unwrap_or(cell)
                .trim_ascii()
                .trim_matches(['"', ' ']),
        )
    })
}

/// Returns where the object at `start` ends, and the move that it is or that it holds.
fn object_at(text: &str, start: usize, is_start: impl Fn(&str) -> bool) -> Option<(usize, Object)> {
    let mut objects = Deserializer::from_str(&text[start..]).into_iter::<Object>();
    let object = objects.next()?.ok()?;
    let is_move = |object: &&Object| object.keys().any(|key| is_start(key));
    let move_in = |outer: &Object| {
        let inner = outer.values().filter_map(Value::as_object);
        [outer].into_iter().chain(inner).find(is_move).cloned()
    };
    // The task has a start too. It stands after a key, or it holds the list of moves.
    let holds_moves = object.values().any(|value| value[0].as_object().and_then(move_in).is_some());
    if holds_moves || text[..start].trim_end().ends_with("\":") {
        return None;
    }
    Some((start + objects.byte_offset(), move_in(&object)?))
}

/// Returns whether a name such as `from_peg` or `diskId` stands for `From`, `To` or `Disk`.
fn field(name: &str) -> Option<Meaning> {
    let words = name.to_snake_case();
    let mut fields = Vec::new();
    // A single letter counts only on its own: `peg_a` is a peg's contents.
    for part in words.split('_').filter(|part| part.len() > 1 || name.len() == 1) {
        fields.push(match (part, meaning(part)) {
            ("time" | "state" | "on", _) => return None,
            ("f" | "fr" | "frm" | "orig", _) => Some(From),
            ("t", _) | (_, Some(Goal)) => Some(To),
            (_, meaning) => meaning,
        });
    }
    [From, To, Disk].into_iter().find(|&field| fields.contains(&Some(field)))
}
