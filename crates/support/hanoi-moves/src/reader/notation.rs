//! Gives each place in a move's pattern its meaning: a peg, the disk, a step number or wording.

use std::collections::BTreeSet;
use std::io;

use hanoi_cli::text::refusal;

use super::column::Column;
use super::lexer::Pairs;
use super::list::first_disk;
use super::pattern::{Form, Pattern};
use super::pegs::PegNames;
use super::token::{Key, Shape, Token};
use super::words::{self, Field};

/// How a list writes a move. The `usize`s are places in the pattern.
#[derive(Clone, Debug)]
pub(super) struct Notation {
    pub pegs: PegNames,
    /// The number of the smallest disk, if disks are named.
    pub first_disk: Option<u64>,
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub pattern: Pattern,
    pub pairs: Pairs,
    /// The words of the list that were taken for names.
    pub names: Vec<Key>,
    /// Whether an arrow, or a word such as "to", stands between the pegs.
    pub is_joined: bool,
    /// Whether the pegs are names, and change from move to move.
    pub has_changing_names: bool,
}

impl Notation {
    /// Whether the disk's number follows a word such as "disk".
    pub(super) fn says_disk(&self) -> bool {
        let before = self.disk.and_then(|place| self.pattern.forms[..place].last());
        matches!(before, Some(Form { shape: Shape::Word(word), .. }) if words::DISK.contains(&word.text().as_str()))
    }
}

/// The start of a list, and what its pegs may be called.
pub(super) struct Sample<'a> {
    pub text: &'a [u8],
    pub candidates: &'a [PegNames],
}

impl Sample<'_> {
    /// Gives each place of `pattern` its meaning. Returns `None` if no two places can be pegs.
    pub fn read(
        &self,
        tokens: &[Token],
        pattern: Pattern,
        pairs: Pairs,
    ) -> Option<io::Result<Notation>> {
        let mut others = Column::all(&pattern, tokens, self.text);
        let has_joining_word = pattern.forms.iter().any(|Form { gap, shape }| {
            gap.has_arrow || matches!(shape, Shape::Word(word) if words::joins_pegs(&word.text()))
        });
        let is_peg = |column: &&Column<'_>| {
            column.varies()
                && !column.is_called_a_disk()
                && self.names_for(column, column).is_some()
        };
        let has_one_peg = has_joining_word && others.iter().filter(is_peg).count() == 1;
        let one_peg = || has_one_peg.then(|| Err(peg_never_changes()));

        let Some((first, second, pegs)) = self.peg_columns(&others) else { return one_peg() };
        let second = others.remove(second);
        let first = others.remove(first);
        let Some(pegs) = pegs.cloned() else {
            let has_other_names = first.is_name() && first.varies();
            return if has_other_names {
                Some(Err(unknown_names(&first, &second)))
            } else {
                one_peg()
            };
        };

        // With more pegs outside the moves than in them, the repetition is mere chance.
        let is_peg = |token: &&Token| pegs.peg(token.key).is_some();
        let columns = others.iter().chain([&first, &second]);
        let inside =
            columns.flat_map(|column| column.tokens.iter().copied()).filter(is_peg).count();
        let outside = tokens.iter().filter(is_peg).count() - inside;
        let moves = first.tokens.len();
        if outside > if moves < 3 { 3 } else { 2 * moves } {
            return None;
        }

        others.retain(|column| !column.is_wording() && !column.is_about_the_run(&first));
        let disk = match &others[..] {
            _ if others.iter().any(Column::is_name) => return Some(Err(too_much())),
            [] => None,
            [step] if step.counts_steps() => None,
            [disk] => Some(disk),
            [step, disk] | [disk, step] if step.counts_steps() => Some(disk),
            _ => return Some(Err(too_much())),
        };
        let numbers = |column: &Column<'_>| {
            column.tokens.iter().map(|token| token.number()).collect::<Vec<u64>>()
        };
        let first_disk = disk.map(|disk| first_disk(&numbers(disk)));
        let is_joined = first.is_joined_to(&second);
        let has_changing_names = first.is_name() && (first.varies() || second.varies());
        let (from, to) =
            if first.is_reached_from(&second) { (second, first) } else { (first, second) };
        let from = from.place;
        let to = to.place;
        let disk = disk.map(|disk| disk.place);
        let named = tokens.iter().filter(|token| token.shape == Shape::Name);
        let names: BTreeSet<Key> = named.map(|token| token.key).chain(pegs.keys.clone()).collect();
        Some(Ok(Notation {
            names: names.into_iter().collect(),
            pegs,
            first_disk,
            from,
            to,
            disk,
            pattern,
            pairs,
            is_joined,
            has_changing_names,
        }))
    }

    /// Returns the two columns that look most like pegs, and the names that fit them, if any do.
    fn peg_columns(&self, columns: &[Column<'_>]) -> Option<(usize, usize, Option<&PegNames>)> {
        let mut options = Vec::new();
        for (j, second) in
            columns.iter().enumerate().filter(|(_, column)| !column.is_called_a_disk())
        {
            for (i, first) in columns[..j].iter().enumerate() {
                if first.is_name() == second.is_name() && !first.is_called_a_disk() {
                    let names = self.names_for(first, second);
                    let are_changing_names = first.is_name() && first.varies() && second.varies();
                    let is_arrow =
                        second.tokens[0].gap.has_arrow && second.place == first.place + 1;
                    let are_labelled = matches!(
                        (first.label, second.label),
                        (Some(Field::From), Some(Field::To)) | (Some(Field::To), Some(Field::From))
                    );
                    let evidence = [
                        are_changing_names,
                        names.is_some(),
                        first.is_name(),
                        is_arrow,
                        are_labelled,
                    ];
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
        let fitting =
            |names: &&PegNames| tokens().filter(|token| names.peg(token.key).is_some()).count();
        let best = self.candidates.iter().rev().max_by_key(fitting)?;
        (4 * fitting(&best) >= 3 * tokens().count()).then_some(best)
    }
}

fn peg_never_changes() -> io::Error {
    let problem =
        "only one peg changes from move to move: the other, such as the goal, never changes";
    refusal(problem, "does the program print a variable's name, and not its value?")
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
