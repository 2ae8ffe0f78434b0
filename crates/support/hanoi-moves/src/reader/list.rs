//! A list of moves, and the ways in which its start can be read.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_cli::text::{excerpt, refusal};

use super::fields::Fields;
use super::guess::{Guess, guess, no_moves};
use super::input::{CHUNK, chunk, plain_text, quote};
use super::matcher::Matcher;
use super::pattern::Pattern;
use super::pegs::PegNames;
use super::reading::{Reading, Way, unknown_names};
use super::stream::Reader;

/// A list of which only the start has been read.
pub struct List<'a> {
    start: Vec<u8>,
    rest: Box<dyn BufRead + 'a>,
}

impl<'a> List<'a> {
    /// Reads the start of a list.
    ///
    /// # Errors
    ///
    /// If it is empty, or is not text.
    pub fn open(input: impl Read + 'a) -> io::Result<List<'a>> {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let mut rest = Box::new(BufReader::new(input));
        let start = chunk(&mut rest)?;
        if start.trim_ascii().is_empty() {
            let tip = "give a file of moves, or pipe a program into it: java Hanoi | hanoi-check";
            return Err(refusal("the input is empty", tip));
        }
        Ok(List { start, rest })
    }

    /// Returns each way to read it, by `pattern` if there is one. The pegs have one of the
    /// `candidates` for their names.
    ///
    /// # Errors
    ///
    /// If there is no way.
    pub fn readings(
        &self,
        pattern: Option<&Pattern>,
        candidates: &[PegNames],
    ) -> io::Result<Vec<Reading>> {
        let sample = plain_text(&self.start);
        let by_pattern = |pattern: &Pattern, way: fn(Matcher) -> Way, nothing_found: io::Error| {
            let readings = Reading::fitting(&sample, candidates, |pegs| {
                way(Matcher::new(pattern, pegs, &sample))
            });
            if readings.is_empty() {
                return Err(unknown_names(pattern, &sample, 1).unwrap_or(nothing_found));
            }
            Ok(readings)
        };
        if let Some(pattern) = pattern {
            return by_pattern(pattern, Way::Given, not_found(pattern, &sample));
        }
        let fields = Fields::new(&sample);
        // A guess would take another column for that peg.
        if let Some(name) = fields.as_ref().and_then(|fields| fields.empty_column(&sample)) {
            let problem = format!("the column `{}` is empty in every row", excerpt(name, 40));
            return Err(refusal(problem, "print both pegs of each move"));
        }
        let mut readings = match fields {
            Some(fields) => Reading::fitting(&sample, candidates, |_| Way::Fields(fields.clone())),
            None => Vec::new(),
        };
        if readings.is_empty() {
            let Guess { patterns, is_sure } = guess(&sample, candidates)?;
            for pattern in patterns {
                let fitting = by_pattern(&pattern, Way::Guessed, no_moves())?;
                readings.extend(fitting.into_iter().map(|reading| Reading { is_sure, ..reading }));
            }
        }
        Ok(readings)
    }

    /// Reads only its start, which may be all of it.
    pub fn read_start(&self, reading: &Reading) -> Reader<'_> {
        Reader::new(Box::new(&self.start[..]), reading)
    }

    /// Reads all of it.
    pub fn read(self, reading: &Reading) -> Reader<'a> {
        Reader::new(Box::new(Cursor::new(self.start).chain(self.rest)), reading)
    }
}

fn not_found(pattern: &Pattern, sample: &str) -> io::Error {
    let place =
        if sample.len() as u64 >= CHUNK { "the first 32 KiB of the input" } else { "the input" };
    let start = quote(sample.trim_start(), 0);
    refusal(
        format!("the pattern `{pattern}` matches no move in {place}, which starts `{start}`"),
        "copy a move's words, spaces and signs exactly. Without --pattern, the report proposes one",
    )
}
