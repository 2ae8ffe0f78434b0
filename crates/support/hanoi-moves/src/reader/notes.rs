//! What any way of reading gives: moves, and notes on what was skipped.

use super::input::quote;
use super::skipped::disks_told;

/// The numbers of this many skipped lines are kept. The rest are only counted.
const KEPT_LINES: usize = 20_000;

/// The texts of this many skipped lines are kept.
const QUOTED_LINES: usize = 3;

/// A move as the list has it. From left to right, the pegs are 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// The peg that the disk leaves.
    pub from: usize,
    /// The peg that it lands on.
    pub to: usize,
    /// The disk that it names. A [`Reader`](crate::Reader) counts them from 1.
    pub disk: Option<u64>,
    /// Its line, counted from 1.
    pub line: u64,
}

/// What a list held beside its moves.
#[derive(Default)]
pub struct Notes {
    /// The first lines that were skipped whole.
    pub skipped: Vec<u64>,
    /// The texts of the very first of those.
    pub quotes: Vec<String>,
    /// How many lines were skipped whole.
    pub skipped_count: u64,
    /// The first line on which something beside a move was skipped.
    pub beside: Option<u64>,
    /// The most disks that a skipped text speaks of, with its line and its words.
    pub disks_told: Option<(u32, u64, String)>,
}

impl Notes {
    pub(super) fn only_counts(&self) -> bool {
        self.skipped.len() == KEPT_LINES
    }

    pub(super) fn skip(&mut self, line: u64, text: &str) {
        self.skipped_count += 1;
        if !self.only_counts() {
            self.skipped.push(line);
        }
        if self.quotes.len() < QUOTED_LINES {
            self.quotes.push(quote(text, 0));
        }
    }

    /// Notes how many disks a text before the moves, or after them, says that there are.
    pub(super) fn heed(&mut self, line: u64, text: &str) {
        let is_most = |disks: &u32| self.disks_told.as_ref().is_none_or(|(most, ..)| disks > most);
        if let Some(disks) = disks_told(text).filter(is_most) {
            self.disks_told = Some((disks, line, quote(text, 0)));
        }
    }
}
