//! Works out from the start of a list how it writes a move.
//!
//! Only the text's shape counts here. Whether a reading makes the moves legal is never asked.

use std::collections::BTreeSet;
use std::io;

use hanoi_towers::cli::refusal;

use super::column::Column;
use super::lexer::{Pairs, Token, tokens};
use super::pattern::Pattern;
use super::pegs::PegNames;

/// How a list writes a move. The `usize`s are places in the pattern.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are named.
    pub first_disk: Option<u64>,
    pub from: usize,
    pub to: usize,
    pub(super) disk: Option<usize>,
    pub(super) pattern: Pattern,
    pub(super) pairs: Pairs,
}

/// The start of a list, and what its pegs may be called.
pub(super) struct Sample<'a> {
    pub text: &'a [u8],
    pub candidates: &'a [PegNames],
}

impl Sample<'_> {
    pub fn name_keys(&self) -> Vec<u64> {
        self.candidates.iter().flat_map(|names| names.keys).collect()
    }

    /// Returns the first reading that makes sense: of what repeats, or else of a single move.
    pub fn notation(&self) -> io::Result<Notation> {
        let mut lexings = Vec::new();
        for pairs in [Pairs::None, Pairs::Letters, Pairs::Digits] {
            lexings.push((tokens(self.text, pairs, &self.name_keys())?, pairs));
        }
        if lexings[0].0.is_empty() {
            let tip = "give a file of moves, or pipe a program into it: java Hanoi | hanoi-check";
            return Err(refusal("the input is empty", tip));
        }

        let mut problems = Vec::new();
        for (tokens, pairs) in &lexings {
            for pattern in Pattern::repeating(tokens) {
                match self.read(tokens, pattern, *pairs) {
                    Some(Ok(notation)) => return Ok(notation),
                    Some(Err(problem)) if *pairs == Pairs::None => problems.push(problem),
                    _ => {}
                }
            }
        }
        for (tokens, pairs) in &lexings {
            let lines = Pattern::of_each_line(tokens).into_iter();
            let mut readings = lines.filter_map(|line| self.read(tokens, line, *pairs)?.ok());
            if let (Some(notation), None) = (readings.next(), readings.next()) {
                return Ok(notation);
            }
        }
        Err(problems.into_iter().next().unwrap_or_else(no_moves))
    }

    /// Gives each place of `pattern` its meaning. Returns `None` if no two places can be pegs.
    fn read(
        &self,
        tokens: &[Token],
        pattern: Pattern,
        pairs: Pairs,
    ) -> Option<io::Result<Notation>> {
        let mut others = Column::all(&pattern, tokens, self.text);
        let (first, second, pegs) = self.peg_columns(&others)?;
        let (second, first) = (others.remove(second), others.remove(first));
        let Some(pegs) = pegs.cloned() else {
            return (first.is_name() && first.varies())
                .then(|| Err(unknown_names(&first, &second)));
        };

        // With more pegs outside the moves than in them, the repetition is mere chance.
        let is_peg = |token: &&Token| pegs.peg(token.key).is_some();
        let columns = others.iter().chain([&first, &second]);
        let inside = columns.flat_map(|it| it.tokens.iter().copied()).filter(is_peg).count();
        let (outside, moves) = (tokens.iter().filter(is_peg).count() - inside, first.tokens.len());
        if outside > if moves < 3 { 3 } else { 2 * moves } {
            return None;
        }

        others.retain(|column| !column.is_wording());
        let disk = match &others[..] {
            _ if others.iter().any(Column::is_name) => return Some(Err(too_much())),
            [] => None,
            [step] if step.counts_up() => None,
            [disk] => Some(disk),
            [step, disk] | [disk, step] if step.counts_up() => Some(disk),
            _ => return Some(Err(too_much())),
        };
        let first_disk = disk.map(|disk| u64::from(disk.tokens.iter().all(|it| it.key != 0)));
        let (from, to) =
            if first.is_reached_from(&second) { (second, first) } else { (first, second) };
        let (from, to, disk) = (from.place, to.place, disk.map(|disk| disk.place));
        Some(Ok(Notation { pegs, first_disk, from, to, disk, pattern, pairs }))
    }

    /// Returns the two columns that look most like pegs, and the names that fit them, if any do.
    fn peg_columns(&self, columns: &[Column<'_>]) -> Option<(usize, usize, Option<&PegNames>)> {
        let mut options = Vec::new();
        for (j, second) in columns.iter().enumerate().filter(|(_, it)| !it.is_called_a_disk()) {
            for (i, first) in columns[..j].iter().enumerate() {
                if first.is_name() == second.is_name() && !first.is_called_a_disk() {
                    let names = self.names_for(first, second);
                    let are_changing_names = first.is_name() && first.varies() && second.varies();
                    let is_arrow =
                        second.tokens[0].gap.has_arrow && second.place == first.place + 1;
                    let evidence = [are_changing_names, names.is_some(), first.is_name(), is_arrow];
                    options.push((evidence, (i, j, names)));
                }
            }
        }
        // Of equals, `max_by_key` returns the last: pegs normally come after the step and the disk.
        options.into_iter().max_by_key(|&(evidence, _)| evidence).map(|(_, option)| option)
    }

    /// Returns the names that fit best. A few strays are let through, to be refused by their line.
    fn names_for(&self, first: &Column<'_>, second: &Column<'_>) -> Option<&PegNames> {
        let tokens = || first.tokens.iter().chain(&second.tokens);
        let fitting = |names: &&PegNames| tokens().filter(|it| names.peg(it.key).is_some()).count();
        let best = self.candidates.iter().rev().max_by_key(fitting)?;
        (4 * fitting(&best) >= 3 * tokens().count()).then_some(best)
    }
}

fn no_moves() -> io::Error {
    refusal(
        "found no moves, all worded alike, between pegs that are numbers or letters",
        "if the pegs are words, give them with --pegs, such as --pegs Source,Helper,Goal.\n\
         Positions, directions and an unbroken row of numbers don't say enough: print one move to \
         a line, such as `1 --> 3`",
    )
}

fn unknown_names(first: &Column<'_>, second: &Column<'_>) -> io::Error {
    let names: BTreeSet<String> = first.spellings().chain(second.spellings()).collect();
    let names = names.into_iter().take(6).collect::<Vec<String>>().join(", ");
    let tip = "give the three names from left to right with --pegs, such as --pegs S,A,D";
    refusal(format!("the pegs are named {names}, and their order is not known"), tip)
}

fn too_much() -> io::Error {
    let problem = "more changes from move to move than a step number, a disk and two pegs";
    refusal(problem, "print only the moves, all worded alike, such as `1 --> 3`")
}
