//! Reads the moves that any program prints, in constant memory.
//!
//! What repeats in a list is the wording, and what varies is the step number, the disk and the two
//! pegs. The reader learns that from the start of the list, and then holds all of it to the same.

mod column;
mod lexer;
mod notation;
mod pattern;
mod pegs;
mod skipped;
#[cfg(test)]
mod tests;

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_towers::Move;
use hanoi_towers::cli::refusal;

pub(crate) use notation::Notation;
pub(crate) use pegs::PegNames;
pub(crate) use skipped::Skipped;

use lexer::{Lexer, Token};
use notation::Sample;

/// The notation is learnt from this many bytes, so the moves must start within them.
const SAMPLE_BYTES: u64 = 32 << 10;

/// More numbers and words than this around the moves are refused, so that endless text ends.
const MAX_SKIPPED_TOKENS: usize = 20_000;

/// A move as the list has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    pub step: Move,
    /// The disk that it names, counted from 1.
    pub disk: Option<u64>,
    pub line: u64,
}

pub(crate) struct Reader<'a> {
    pub notation: Notation,
    /// The line of the first move, once it has been read.
    pub example: Option<String>,
    pub skipped: Vec<Skipped>,
    skipped_tokens: usize,
    /// How many of `skipped` come before the first move.
    banners: usize,
    /// The line of the latest move.
    last_line: u64,
    lexer: Lexer<Box<dyn Read + 'a>>,
    /// The next tokens, which may be a move.
    window: Vec<Token>,
}

impl<'a> Reader<'a> {
    /// Learns the notation. The pegs have one of the `candidates` for their names.
    pub fn new(input: impl Read + 'a, candidates: &[PegNames]) -> io::Result<Reader<'a>> {
        let mut input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let mut text = Vec::new();
        input.by_ref().take(SAMPLE_BYTES).read_to_end(&mut text)?;
        let sample = Sample { text: &text, candidates };
        let (notation, names) = (sample.notation()?, sample.name_keys());

        let input: Box<dyn Read + 'a> = Box::new(Cursor::new(text).chain(input));
        let lexer = Lexer::new(input, notation.pairs, &names);
        let (skipped, window) = (Vec::new(), Vec::new());
        Ok(Reader {
            notation,
            example: None,
            skipped,
            skipped_tokens: 0,
            banners: 0,
            last_line: 0,
            lexer,
            window,
        })
    }

    /// Returns the next move, or `None` at the end. Whatever may be a damaged move is an error.
    #[inline]
    pub fn next_move(&mut self, task: Move) -> io::Result<Option<Listed>> {
        while let Some(token) = self.lexer.next_token()? {
            self.window.push(token);
            if self.window.len() < self.notation.pattern.0.len() {
                continue;
            }
            if self.notation.pattern.matches(&self.window) {
                return self.take_move().map(Some);
            }
            self.skip_token()?;
        }
        while !self.window.is_empty() {
            self.skip_token()?;
        }
        let example = self.example.as_deref().unwrap_or_default();
        match self.skipped.iter().find(|it| it.resembles_a_move(&self.notation, example, task)) {
            Some(Skipped { line, text, .. }) => Err(self.damaged(*line, text)),
            None => Ok(None),
        }
    }

    #[inline]
    fn take_move(&mut self) -> io::Result<Listed> {
        let Notation { pattern, pegs, from, to, disk, first_disk, .. } = &self.notation;
        let first = &self.window[0];
        if self.example.is_none() {
            (self.example, self.banners) = (Some(self.lexer.quote(first)), self.skipped.len());
            if let Some(prompt) = self.skipped.last_mut() {
                prompt.is_beside_a_move = prompt.line == first.line;
            }
        } else if let Some(Skipped { line, text, .. }) = self.skipped.get(self.banners) {
            return Err(self.damaged(*line, text));
        } else if first.gap.marks != pattern.0[0].0.marks {
            let problem = format!("stray punctuation before the move on line {}", first.line);
            return Err(refusal(problem, "mend or remove it; a move may have been lost there"));
        }

        let peg = |place: usize| pegs.peg(self.window[place].key).ok_or_else(|| self.no_peg(place));
        let step = Move { from: peg(*from)?, to: peg(*to)? };
        let disk = disk
            .zip(*first_disk)
            .map(|(place, first)| self.window[place].key.saturating_add(1 - first));
        let listed = Listed { step, disk, line: self.window[*from].line };
        self.last_line = listed.line;
        self.window.clear();
        Ok(listed)
    }

    #[cold]
    fn skip_token(&mut self) -> io::Result<()> {
        let token = self.window.remove(0);
        match self.skipped[self.banners..].last_mut() {
            Some(skipped) if skipped.line == token.line => skipped.tokens.push(token),
            _ => {
                let (line, text) = (token.line, self.lexer.quote(&token));
                self.skipped.push(Skipped {
                    line,
                    text,
                    tokens: vec![token],
                    is_beside_a_move: line == self.last_line,
                });
            }
        }
        self.skipped_tokens += 1;
        match &self.skipped[self.banners] {
            first if self.skipped_tokens > MAX_SKIPPED_TOKENS => {
                Err(self.damaged(first.line, &first.text))
            }
            _ => Ok(()),
        }
    }

    #[cold]
    fn no_peg(&self, place: usize) -> io::Error {
        let (token, names) = (&self.window[place], self.notation.pegs.names.join(", "));
        let (line, text) = (token.line, self.lexer.quote(token));
        let problem = format!("line {line} has a peg that is not one of {names}: `{text}`");
        refusal(problem, "mend the line, or give the pegs' names with --pegs")
    }

    fn damaged(&self, line: u64, text: &str) -> io::Error {
        let example = self.example.as_deref().unwrap_or_default();
        let tip = format!("mend or remove it; the moves are worded like `{example}`");
        refusal(format!("line {line} may be a damaged move: `{text}`"), tip)
    }
}
