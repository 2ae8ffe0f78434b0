//! What any way of reading gives: moves, and notes on how they were read.

use super::pegs::PegNames;

/// The numbers of this many skipped lines are kept. The rest are only counted.
const KEPT_LINES: usize = 20_000;

/// The texts of this many skipped lines are kept.
const QUOTED_LINES: usize = 3;

/// A move from one peg to another. From left to right, the pegs are 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The peg that the disk leaves.
    pub from: usize,
    /// The peg that it lands on.
    pub to: usize,
}

/// A move as the list has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// Its pegs.
    pub step: Move,
    /// The disk that it names, counted from 1.
    pub disk: Option<u64>,
    /// Its line, counted from 1.
    pub line: u64,
}

/// How a list was read, and what was skipped in it.
#[derive(Default)]
#[non_exhaustive]
pub struct Notes {
    /// What it calls the pegs.
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are named.
    pub first_disk: Option<u64>,
    /// Whether a move names its goal before its start.
    pub is_goal_first: bool,
    /// The first move, once it has been read.
    pub example: Option<String>,
    /// The first lines that were skipped whole.
    pub skipped: Vec<u64>,
    /// The texts of the very first of those.
    pub quotes: Vec<String>,
    /// How many lines were skipped whole.
    pub skipped_count: u64,
    /// The first line on which something beside a move was skipped, and how many such there are.
    pub beside: Option<(u64, u64)>,
}

impl Notes {
    pub(super) fn new(pegs: PegNames, first_disk: Option<u64>, is_goal_first: bool) -> Notes {
        Notes { pegs, first_disk, is_goal_first, ..Notes::default() }
    }

    pub(super) fn skip(&mut self, line: u64, text: &str) {
        self.skipped_count += 1;
        if self.skipped.len() < KEPT_LINES {
            self.skipped.push(line);
        }
        if self.quotes.len() < QUOTED_LINES {
            self.quotes.push(text.to_string());
        }
    }

    pub(super) fn skip_beside(&mut self, line: u64) {
        let (_, count) = self.beside.get_or_insert((line, 0));
        *count += 1;
    }

    /// Returns the disk that a list calls `number`, counted from 1.
    pub(super) fn disk(&self, number: u64) -> u64 {
        number.saturating_add(1 - self.first_disk.unwrap_or(1))
    }
}

/// Returns whether these disks count from 0 or from 1. The smallest makes half of all moves, so
/// one stray 0 decides nothing.
pub(super) fn first_disk(disks: &[u64]) -> u64 {
    let count = |wanted: u64| disks.iter().filter(|&&disk| disk == wanted).count();
    let starts_with_zero = disks.first() == Some(&0) && (count(0) > 1 || disks.len() < 4);
    let is_from_zero = starts_with_zero || count(0) > count(1);
    u64::from(!is_from_zero)
}
