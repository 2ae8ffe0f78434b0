//! Reads a list whose moves are all worded alike, and skips what stands around and between them.

use std::io::{self, Read};

use hanoi_cli::text::refusal;

use super::errors::{cut_off, endless};
use super::lexer::Lexer;
use super::list::{Listed, Move, Notes};
use super::notation::Notation;
use super::skipped::{Place, Skipped};
use super::token::Token;
use super::words::joins_pegs;

/// More numbers and words than this with no move among them are refused, so that endless text ends.
const MAX_SKIPPED_TOKENS: usize = 20_000;

pub(super) struct Worded<'a> {
    notation: Notation,
    lexer: Lexer<Box<dyn Read + 'a>>,
    /// The next tokens, which may be a move.
    window: Vec<Token>,
    /// The line that is being skipped.
    skipping: Option<Skipped>,
    /// How many tokens have been skipped since the latest move, and the line on which that ended.
    skipped_tokens: usize,
    last_line: u64,
    /// What was skipped before the first move. It is judged once that is known.
    banners: Vec<Skipped>,
    /// The first damaged move. What it means depends on whether the list goes on after it.
    damage: Option<io::Error>,
}

impl<'a> Worded<'a> {
    pub fn new(input: Box<dyn Read + 'a>, notation: Notation) -> Worded<'a> {
        let lexer = Lexer::new(input, notation.pairs, &notation.names);
        Worded {
            notation,
            lexer,
            window: Vec::new(),
            skipping: None,
            skipped_tokens: 0,
            last_line: 0,
            banners: Vec::new(),
            damage: None,
        }
    }

    #[inline]
    pub fn next_move(&mut self, task: Move, notes: &mut Notes) -> io::Result<Option<Listed>> {
        while let Some(token) = self.lexer.next_token()? {
            self.window.push(token);
            if self.window.len() < self.notation.pattern.len() {
                continue;
            }
            if self.notation.pattern.matches(&self.window) && self.may_start_a_move() {
                return self.take_move(task, notes).map(Some);
            }
            self.skip_token(task, notes)?;
        }
        while !self.window.is_empty() {
            self.skip_token(task, notes)?;
        }
        self.end_skipping(task, notes);
        self.damage.take().map_or(Ok(None), |damage| Err(cut_off(damage)))
    }

    /// Where each move has its own line, only a prompt or a position may stand before one.
    #[inline]
    fn may_start_a_move(&self) -> bool {
        let gap = self.window[0].gap;
        let may_share_a_line = self.last_line == 0 || !self.notation.pattern.starts_a_line();
        gap.has_line_end || gap.ends_a_position() || (may_share_a_line && !self.ends_a_sentence())
    }

    /// As `A to C` and `from A to C` do in `Solving from A to C`.
    fn ends_a_sentence(&self) -> bool {
        let first = &self.window[0];
        let before = self.skipping.as_ref().and_then(|skipped| skipped.tokens.last());
        before.is_some_and(|before| {
            first.gap.is_within_a_sentence()
                && (joins_pegs(&before.word()) || joins_pegs(&first.word()))
        })
    }

    #[inline]
    fn take_move(&mut self, task: Move, notes: &mut Notes) -> io::Result<Listed> {
        if self.last_line == 0 || self.skipping.is_some() {
            self.settle_skipped(task, notes);
            if let Some(damage) = self.damage.take() {
                return Err(damage);
            }
        } else {
            let Token { gap, line, .. } = self.window[0];
            let usual = self.notation.pattern.forms[0].gap;
            // A row of a picture has no word, but then it has no arrow either.
            if gap.marks != usual.marks && (gap.has_arrow || !gap.has_line_end) {
                let problem = format!("stray punctuation before the move on line {line}");
                return Err(refusal(problem, "mend or remove it; a move may have been lost there"));
            }
        }
        let Notation { pegs, from, to, disk, .. } = &self.notation;
        let peg = |place: usize| pegs.peg(self.window[place].key).ok_or_else(|| self.no_peg(place));
        let step = Move { from: peg(*from)?, to: peg(*to)? };
        let disk = disk.map(|place| notes.disk(self.window[place].number()));
        let listed = Listed { step, disk, line: self.window[*from].line };
        self.last_line = self.window[self.window.len() - 1].line;
        self.skipped_tokens = 0;
        self.window.clear();
        Ok(listed)
    }

    /// Judges what was skipped before the move that is in the window.
    fn settle_skipped(&mut self, task: Move, notes: &mut Notes) {
        let first = self.window[0];
        if let Some(skipped) = self.skipping.as_mut().filter(|skipped| skipped.line == first.line) {
            let is_position = first.gap.ends_a_position() && self.notation.pattern.starts_a_line();
            let is_allowed = self.last_line == 0 || is_position;
            skipped.place = if is_allowed { Place::Prompt } else { Place::AmongMoves };
        }
        self.end_skipping(task, notes);
        if self.last_line == 0 {
            notes.example = Some(self.lexer.quote(&first));
            for banner in std::mem::take(&mut self.banners) {
                self.judge(&banner, task, notes);
            }
        }
    }

    fn skip_token(&mut self, task: Move, notes: &mut Notes) -> io::Result<()> {
        let token = self.window.remove(0);
        self.skipped_tokens += 1;
        if self.skipped_tokens > MAX_SKIPPED_TOKENS {
            let problem = format!(
                "there is no move in the {MAX_SKIPPED_TOKENS} words up to line {}",
                token.line
            );
            return Err(self.damage.take().map_or_else(|| endless(problem), cut_off));
        }
        if let Some(skipped) = self.skipping.as_mut().filter(|skipped| skipped.line == token.line) {
            skipped.tokens.push(token);
            return Ok(());
        }
        self.end_skipping(task, notes);
        let place = match self.last_line {
            0 => Place::Banner,
            line if line == token.line => Place::AfterMove,
            _ => Place::OwnLine,
        };
        self.skipping = Some(Skipped {
            line: token.line,
            text: self.lexer.quote(&token),
            tokens: vec![token],
            place,
        });
        Ok(())
    }

    fn end_skipping(&mut self, task: Move, notes: &mut Notes) {
        match self.skipping.take() {
            Some(skipped) if self.last_line == 0 => self.banners.push(skipped),
            Some(skipped) => self.judge(&skipped, task, notes),
            None => {}
        }
    }

    fn judge(&mut self, skipped: &Skipped, task: Move, notes: &mut Notes) {
        let Skipped { line, text, place, .. } = skipped;
        let example = notes.example.as_deref().unwrap_or_default();
        if skipped.resembles_a_move(&self.notation, example, task) {
            let tip = format!("mend or remove it; the moves are worded like `{example}`");
            let problem = format!("line {line} may be a damaged move: `{text}`");
            self.damage.get_or_insert(refusal(problem, tip));
        }
        match place {
            Place::Banner | Place::OwnLine => notes.skip(*line, text),
            _ => notes.skip_beside(*line),
        }
    }

    #[cold]
    fn no_peg(&self, place: usize) -> io::Error {
        let token = &self.window[place];
        self.notation.pegs.stranger(token.line, &self.lexer.quote(token))
    }
}
