//! Reads a list move by move, and skips what stands around and between the moves.

use std::io::{self, BufRead};
use std::ops::Range;

use foldhash::HashMap;
use hanoi_cli::text::refusal;

use super::input::{chunk, plain_text, quote};
use super::matcher::{Found, Matcher};
use super::notes::{Listed, Notes};
use super::pattern::Pattern;
use super::reading::{Reading, Way, every};
use super::skipped::{could_be_a_move, may_follow_a_move, may_lead_a_move};

/// One move takes at most this many bytes.
const LONGEST_MOVE: usize = 16 << 10;

/// This many bytes are kept of what has been read, to quote from.
const KEPT: usize = 1 << 10;

/// More bytes than this with no move in them are refused, so that endless input ends.
const MAX_SKIPPED: usize = 4 << 20;

/// A list with this many different texts repeats too little for them to be looked up.
const MAX_SEEN: usize = 2000;

/// The end of a move depends on this many bytes after it, which may continue a word or a number.
const LOOKAHEAD: usize = 5;

/// A list of moves that is being read.
pub struct Reader<'a> {
    /// How it is read.
    pub reading: Reading,
    /// What has been skipped so far.
    pub notes: Notes,
    /// The text that all moves have. `None` if the user gave it: then nothing skipped is in doubt.
    wording: Option<String>,
    /// `None` once it has ended.
    input: Option<Box<dyn BufRead + 'a>>,
    text: String,
    /// Where in `text`, and on which line, the latest move ended.
    position: usize,
    line: u64,
    moves: u64,
    /// A list repeats a few texts, and to look one up is several times as quick as to read it.
    seen: HashMap<Box<[u8]>, Seen>,
    /// The length of the latest such text, which most others have too.
    length: usize,
}

/// What the text from the end of one move to the end of the next was read as.
#[derive(Clone, Copy)]
struct Seen {
    /// Its line is counted from the text's first.
    listed: Listed,
    line_ends: u64,
    skipped: u64,
}

impl<'a> Reader<'a> {
    pub(super) fn new(input: Box<dyn BufRead + 'a>, reading: &Reading) -> Reader<'a> {
        let wording = match &reading.way {
            Way::Given(_) => None,
            Way::Guessed(matcher) => Some(matcher.pattern.wording()),
            Way::Fields(fields) => Some(fields.wording()),
        };
        Reader {
            reading: reading.clone(),
            notes: Notes::default(),
            wording,
            input: Some(input),
            text: String::new(),
            position: 0,
            line: 1,
            moves: 0,
            seen: HashMap::default(),
            length: 0,
        }
    }

    /// Returns the next move, or `None` at the end.
    ///
    /// # Errors
    ///
    /// At whatever could be a move but is not read as one. If that casts no doubt on the moves
    /// before it, the kind is `UnexpectedEof`.
    pub fn next_move(&mut self) -> io::Result<Option<Listed>> {
        let Some(&Seen { listed, line_ends, skipped }) =
            self.key().and_then(|key| self.seen.get(key))
        else {
            return self.search();
        };
        let listed = Listed { line: self.line + listed.line, ..listed };
        self.notes.skipped_count += skipped;
        self.pass(line_ends);
        Ok(Some(listed))
    }

    fn key(&self) -> Option<&[u8]> {
        let is_of_use = self.length < KEPT && self.seen.len() < MAX_SEEN;
        let key = self.position..self.position + self.length + LOOKAHEAD;
        self.text.as_bytes().get(key).filter(|_| is_of_use)
    }

    fn pass(&mut self, line_ends: u64) {
        self.position += self.length;
        self.line += line_ends;
        self.moves += 1;
    }

    fn search(&mut self) -> io::Result<Option<Listed>> {
        let mut searched = 0;
        let mut bytes_read = 0;
        loop {
            let unsure = if self.input.is_some() { LONGEST_MOVE } else { 0 };
            let end = self.text.len().saturating_sub(unsure);
            if let Some(Found { range, pegs, disk, line_ends, .. }) =
                self.reading.find(&self.text, self.position + searched..end)
            {
                let (first_line, skipped_lines) = (self.line, self.notes.skipped_count);
                self.skip(self.position..range.start)?;
                let [Some(from), Some(to)] = pegs else {
                    let text = quote(&self.text, range.start);
                    return Err(cut_off(self.reading.pegs.stranger(self.line, &text)));
                };
                let first_disk = self.reading.first_disk.unwrap_or(1);
                let disk = disk.map(|disk| disk.saturating_add(1 - first_disk));
                let listed = Listed { from, to, disk, line: self.line };

                self.length = range.end - self.position;
                let skipped = self.notes.skipped_count - skipped_lines;
                let may_repeat = self.moves > 0 && (skipped == 0 || self.notes.only_counts());
                if let Some(key) = self.key().filter(|_| may_repeat) {
                    let line = self.line - first_line;
                    let seen = Seen {
                        listed: Listed { line, ..listed },
                        line_ends: line + line_ends,
                        skipped,
                    };
                    self.seen.insert(key.into(), seen);
                }
                self.pass(line_ends);
                return Ok(Some(listed));
            }
            if self.input.is_none() {
                self.skip(self.position..end)?;
                return Ok(None);
            }
            searched = end.saturating_sub(self.position);
            if bytes_read > MAX_SKIPPED {
                let problem = format!("there is no move in {} MiB of the input", MAX_SKIPPED >> 20);
                return Err(cut_off(refusal(
                    problem,
                    "if the program never ends, mend that first",
                )));
            }
            bytes_read += self.read_on()?;
        }
    }

    /// Returns how many bytes it read. Colour codes count, though they add no text.
    fn read_on(&mut self) -> io::Result<usize> {
        let old = self.position.saturating_sub(KEPT);
        let old = (0..=old).rfind(|&place| self.text.is_char_boundary(place)).unwrap_or_default();
        self.text.drain(..old);
        self.position -= old;
        let Some(input) = &mut self.input else { return Ok(0) };
        let bytes = chunk(input)?;
        self.text += &plain_text(&bytes);
        if bytes.is_empty() {
            self.input = None;
        }
        Ok(bytes.len())
    }

    /// Passes over the text up to the next move, or up to the end.
    fn skip(&mut self, range: Range<usize>) -> io::Result<()> {
        if &self.text[range.clone()] == "\n" {
            self.line += 1;
            return Ok(());
        }
        let is_last = range.end == self.text.len();
        let mut start = range.start;
        for text in self.text[range.clone()].split(['\n']) {
            let follows_a_move = start == range.start && self.moves > 0;
            let leads_a_move = start + text.len() == range.end && !is_last;
            self.line += u64::from(start > range.start);
            let is_preface = matches!(&self.reading.way, Way::Fields(fields) if self.moves == 0 && start + text.len() <= fields.preface);
            if !is_preface && self.is_in_doubt(text, follows_a_move, leads_a_move) {
                let is_beside = follows_a_move || leads_a_move;
                let error = self.doubt(start, is_beside);
                // Doubt so soon, or beside a move that is not the last, could mean a wrong pattern.
                let is_misread = self.moves < 2 || is_beside && !is_last;
                return Err(if is_misread { error } else { cut_off(error) });
            }
            start += text.len() + 1;
            if !text.contains(char::is_alphanumeric) {
                continue;
            }
            if follows_a_move || leads_a_move {
                self.notes.beside.get_or_insert(self.line);
            } else {
                self.notes.skip(self.line, text);
            }
            if self.moves == 0 || is_last {
                self.notes.heed(self.line, text);
            }
        }
        Ok(())
    }

    fn is_in_doubt(&self, text: &str, follows_a_move: bool, leads_a_move: bool) -> bool {
        let Some(wording) = self.wording.as_ref().filter(|_| !text.trim().is_empty()) else {
            return false;
        };
        let is_early = self.moves == 0;
        let is_in_place = match (follows_a_move, leads_a_move) {
            (_, true) => may_lead_a_move(text, is_early),
            (true, false) => may_follow_a_move(text),
            // A number on a line of its own is a count. Among bare numbers, it has to be the right one.
            (false, false) => match text.trim().parse::<u64>() {
                Ok(count) => return !is_early && count != self.moves && wording.trim().is_empty(),
                Err(_) => true,
            },
        };
        !is_in_place || could_be_a_move(text, wording, &self.reading.pegs, is_early)
    }

    /// Returns the error for the text at `start`, with a pattern for each way to read it.
    fn doubt(&self, start: usize, is_beside_a_move: bool) -> io::Error {
        let (line, text) = (self.line, quote(&self.text, start));
        let problem =
            format!("line {line} is not worded like the other moves, but could be one: `{text}`");
        let Some(pattern) = self.reading.pattern() else {
            return refusal(problem, "mend or remove it");
        };
        let count = |pattern: &Pattern| {
            let matcher = Matcher::new(pattern, &self.reading.pegs, &self.text);
            every(&self.text, |starts| matcher.find(&self.text, starts)).count()
        };
        let effect = if is_beside_a_move { "reads the part of it that fits" } else { "skips it" };
        let mut tip =
            format!("mend the line, or give a pattern. This one {effect}:\n  {}", pattern.flag());
        let core = pattern.core();
        let tied = Pattern { starts_a_line: true, ..pattern.clone() };
        if count(&core) > count(pattern) {
            tip += &format!("\nThis one finds more moves:\n  {}", core.flag());
        }
        if is_beside_a_move && count(&tied) + 1 == count(pattern) && count(&tied) > 0 {
            tip += &format!("\nThis one finds one move fewer:\n  {}", tied.flag());
        }
        refusal(problem, tip)
    }
}

/// Marks an error that ends the reading, but leaves the moves before it as they were read.
fn cut_off(error: io::Error) -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, error)
}
