//! Works out from the start of a list how it writes a move.
//!
//! Only the text's shape counts here. Whether a reading makes the moves legal is never asked.

use std::io;

use hanoi_towers::cli::refusal;

use super::lexer::{Pairs, Shape, Token, tokens};
use super::pattern::Pattern;
use super::pegs::PegNames;

/// A number after a word that starts like one of these is a disk, wherever it stands.
const DISK_WORDS: [&str; 4] = ["dis", "ring", "plate", "盘"];

/// How a list writes a move. The `usize`s are places in the pattern.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are named.
    pub first_disk: Option<u64>,
    pub(super) pattern: Pattern,
    pub(super) pairs: Pairs,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) disk: Option<usize>,
}

/// The start of a list, and what the user has said about its pegs.
pub(super) struct Sample<'a> {
    pub text: &'a [u8],
    pub candidates: &'a [PegNames],
}

/// All that stands in one place of the pattern, from move to move.
struct Column<'a> {
    place: usize,
    tokens: Vec<&'a Token>,
    is_after_disk_word: bool,
}

impl Column<'_> {
    fn is_name(&self) -> bool {
        self.tokens[0].shape == Shape::Name
    }

    fn varies(&self) -> bool {
        self.tokens.iter().any(|token| token.key != self.tokens[0].key)
    }

    fn counts_up(&self) -> bool {
        let rises =
            self.tokens.windows(2).filter(|it| it[1].key.wrapping_sub(it[0].key) == 1).count();
        !self.is_after_disk_word && 2 * rises >= self.tokens.len()
    }
}

impl Sample<'_> {
    pub fn name_keys(&self) -> Vec<u64> {
        self.candidates.iter().flat_map(|names| names.keys).collect()
    }

    pub fn notation(&self) -> io::Result<Notation> {
        let mut first_problem = None;
        for pairs in [Pairs::None, Pairs::Letters, Pairs::Digits] {
            let tokens = tokens(self.text, pairs, &self.name_keys())?;
            if tokens.is_empty() {
                let tip =
                    "give a file of moves, or pipe a program into it: java Hanoi | hanoi-check";
                return Err(refusal("the input is empty", tip));
            }
            let read = |pattern: Pattern| self.read(&tokens, pattern, pairs);
            for reading in Pattern::repeating(&tokens).into_iter().filter_map(read) {
                match reading {
                    Ok(notation) => return Ok(notation),
                    Err(problem) if pairs == Pairs::None => {
                        _ = first_problem.get_or_insert(problem)
                    }
                    Err(_) => {}
                }
            }
            let mut single_moves =
                Pattern::of_each_line(&tokens).into_iter().filter_map(read).flatten();
            if let (Some(notation), None) = (single_moves.next(), single_moves.next()) {
                return Ok(notation);
            }
        }
        Err(first_problem.unwrap_or_else(|| {
            refusal(
                "found no moves from one peg to another, all worded alike. Positions, directions \
                 and an unbroken row of numbers don't say enough",
                "print one move to a line, such as `1 --> 3`; if the pegs have other names than \
                 numbers or letters, give them with --pegs",
            )
        }))
    }

    /// Gives each place of `pattern` its meaning. Returns `None` if no two places can be pegs.
    fn read(
        &self,
        tokens: &[Token],
        pattern: Pattern,
        pairs: Pairs,
    ) -> Option<io::Result<Notation>> {
        let mut columns = self.columns(tokens, &pattern);
        let (from, to, pegs) = self.peg_columns(&columns)?;
        let (to, from) = (columns.remove(to), columns.remove(from));
        let Some(pegs) = pegs.cloned() else {
            return (from.is_name() && from.varies()).then(|| Err(self.unknown_names(&from, &to)));
        };

        // With as many pegs outside the moves as in them, the repetition is mere chance.
        let rows = from.tokens.len();
        let count_pegs = |tokens: &mut dyn Iterator<Item = &Token>| {
            tokens.filter(|it| pegs.peg(it.key).is_some()).count()
        };
        let in_columns = count_pegs(&mut columns.iter().flat_map(|it| it.tokens.iter().copied()));
        if count_pegs(&mut tokens.iter()) - in_columns >= 2 * rows + (2 * rows).max(4) {
            return None;
        }

        // What stays the same is wording, but for a disk that a wrong program never changes.
        let has_steps = columns.iter().any(Column::counts_up) || rows == 1 && columns.len() == 3;
        let is_total = |it: &Column<'_>| has_steps && it.tokens[0].key >= rows as u64;
        columns
            .retain(|it| it.varies() || !it.is_name() && (it.is_after_disk_word || !is_total(it)));
        let disk = match &columns[..] {
            _ if columns.iter().any(Column::is_name) => return Some(Err(too_much())),
            [] => None,
            [step] if step.counts_up() => None,
            [disk] => Some(disk),
            [disk, _] if disk.is_after_disk_word => Some(disk),
            [step, disk] if step.counts_up() || rows == 1 => Some(disk),
            _ => return Some(Err(too_much())),
        };
        let first_disk = disk.map(|disk| u64::from(disk.tokens.iter().all(|it| it.key != 0)));
        let (from, to, disk) = (from.place, to.place, disk.map(|disk| disk.place));
        Some(Ok(Notation { pegs, first_disk, pattern, pairs, from, to, disk }))
    }

    /// Returns a column for each number and each name in `pattern`.
    fn columns<'t>(&self, mut tokens: &'t [Token], pattern: &Pattern) -> Vec<Column<'t>> {
        let mut rows = Vec::new();
        while let Some(row) = tokens.get(..pattern.0.len()) {
            let is_move = pattern.matches(row);
            rows.extend(is_move.then_some(row));
            tokens = &tokens[if is_move { row.len() } else { 1 }..];
        }
        let Some(&first) = rows.first() else { return Vec::new() };
        let is_disk_word = |token: &Token| {
            let text = &self.text[token.offset as usize..];
            let starts = |word: &&str| {
                text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
            };
            DISK_WORDS.iter().any(starts)
        };
        let column = |place: usize| Column {
            place,
            tokens: rows.iter().map(|row| &row[place]).collect(),
            is_after_disk_word: first[..place].last().is_some_and(is_disk_word)
                && !first.get(place + 1).is_some_and(|next| next.gap.has_arrow),
        };
        (0..first.len())
            .filter(|&it| !matches!(first[it].shape, Shape::Word(_)))
            .map(column)
            .collect()
    }

    /// Returns the two columns that look most like pegs, and the names that fit them, if any do.
    fn peg_columns(&self, columns: &[Column<'_>]) -> Option<(usize, usize, Option<&PegNames>)> {
        let pairs = (0..columns.len()).flat_map(|to| (0..to).map(move |from| (from, to)));
        let alike = pairs.filter(|&(from, to)| {
            let pair = [&columns[from], &columns[to]];
            pair[0].is_name() == pair[1].is_name()
                && pair.iter().all(|it| it.is_name() || !it.is_after_disk_word)
        });
        let named =
            alike.map(|(from, to)| (from, to, self.names_for(&columns[from], &columns[to])));
        // Of equals, `max_by_key` returns the last: pegs normally come after the step and the disk.
        named.max_by_key(|&(from, to, names)| {
            let (from, to) = (&columns[from], &columns[to]);
            let is_arrow = to.tokens[0].gap.has_arrow && to.place == from.place + 1;
            (
                from.is_name() && from.varies() && to.varies(),
                names.is_some(),
                from.is_name(),
                is_arrow,
            )
        })
    }

    /// Returns the names that fit best. A few strays are let through, to be refused by their line.
    fn names_for(&self, from: &Column<'_>, to: &Column<'_>) -> Option<&PegNames> {
        let tokens = || from.tokens.iter().chain(&to.tokens);
        let fitting = |names: &&PegNames| tokens().filter(|it| names.peg(it.key).is_some()).count();
        let best = self.candidates.iter().rev().max_by_key(fitting)?;
        (4 * fitting(&best) >= 3 * tokens().count()).then_some(best)
    }

    fn unknown_names(&self, from: &Column<'_>, to: &Column<'_>) -> io::Error {
        let name = |token: &&Token| {
            let text = self.text[token.offset as usize..].iter().take(20);
            text.take_while(|it| it.is_ascii_alphabetic()).map(|&it| char::from(it)).collect()
        };
        let mut names: Vec<String> = from.tokens.iter().chain(&to.tokens).map(name).collect();
        names.sort();
        names.dedup();
        let problem = format!(
            "the pegs are named {}, and their order is not known",
            names[..names.len().min(6)].join(", ")
        );
        refusal(
            problem,
            "give the three names from left to right with --pegs, such as --pegs S,A,D",
        )
    }
}

fn too_much() -> io::Error {
    let problem = "more changes from move to move than a step number, a disk and two pegs";
    refusal(problem, "print only the moves, all worded alike, such as `1 --> 3`")
}
