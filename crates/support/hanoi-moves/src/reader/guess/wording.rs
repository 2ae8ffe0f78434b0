//! Says which of a stretch's numbers and names could be the two pegs, and which the disk.

use super::column::{Column, TELLING};
use super::stretch::{Stretch, Value};
use crate::reader::pegs::PegNames;
use crate::reader::token::tokens;
use crate::reader::words::Meaning::{
    self, Counter, Disk, Disks, From, Goal, Heading, Move, Peg, Prompt, Spare, To,
};
use crate::reader::words::{meaning, points_left, points_right};

/// Fewer moves than this show too little, so they must be in words that are known.
const ENOUGH: usize = 3;

/// A stretch that could be a move.
pub(super) struct Wording<'a> {
    columns: Vec<Column<'a>>,
    /// The text after the last column.
    tail: String,
    /// Each choice of pegs that nothing speaks against.
    pairs: Vec<Pair>,
}

/// The columns of a start and of a goal.
#[derive(Clone, Copy)]
struct Pair {
    from: usize,
    to: usize,
    /// How much says so: "from" and "to" count one each, and an arrow two.
    signs: u32,
}

impl<'a> Wording<'a> {
    pub fn new(
        stretch: &Stretch,
        values: &[Value<'a>],
        text: &str,
        candidates: &[PegNames],
    ) -> Option<Wording<'a>> {
        let (columns, tail) = stretch.columns(values);
        let mut wording = Wording { columns, tail, pairs: Vec::new() };
        let (above, below) = text.split_at(values[stretch.starts[0]].offset);
        for second in 1..stretch.length {
            for first in 0..second {
                if wording.could_be_pegs(first, second, candidates) {
                    wording.add_pairs(first, second, above);
                }
            }
        }
        let strongest = wording.pairs.iter().map(|&pair| wording.strength(pair)).max()?;
        let best = wording.pairs.iter().filter(|&&pair| wording.strength(pair) == strongest);
        let (likely, unlikely): (Vec<Pair>, _) = best.partition(|&&pair| wording.is_one_move(pair));
        let are_numbers = !wording.columns[likely.first()?.from].is_names();
        // Any small number could be a peg, so among numbers an unlikely choice is still a choice.
        wording.pairs = if are_numbers { [likely, unlikely].concat() } else { likely };

        // Where an empty peg is drawn as `[]`, the numbers in brackets are disks on a peg.
        let own_line = [above.rsplit('\n').next(), below.split('\n').next()];
        let is_position =
            text.contains("[]") && own_line.iter().flatten().any(|part| part.contains('['));
        let is_plain = wording.is_joined() || !is_position && !stretch.runs_on(values);
        let meanings = wording.meanings();
        let says = |meaning: Meaning| meanings.contains(&Some(meaning));
        let is_heading = says(Disks) || says(Heading) || says(Prompt) || says(Spare) && !says(Move);
        (is_plain && !is_heading).then_some(wording)
    }

    /// Whether it repeats enough to be taken for the moves, or else has only words that are known.
    pub fn is_sure(&self) -> bool {
        self.moves() >= ENOUGH || !self.meanings().contains(&None)
    }

    pub fn is_joined(&self) -> bool {
        self.pairs.iter().all(|pair| pair.signs > 0)
    }

    /// Whether it could be the range that a prompt asks for, as `(1-3)` and `from 1 to 3` could.
    pub fn could_be_a_range(&self) -> bool {
        let [from, to] = &self.columns[..] else { return false };
        let names_a_move =
            tokens(&from.before, &[]).iter().any(|word| word.means(&[Move, Disk, Peg]));
        from.numbers.len() == 1 && !points_right(&to.before) && !names_a_move
    }

    /// Returns the text of a pattern for each choice of pegs and disk.
    pub fn patterns(&self) -> Vec<String> {
        let pattern = |pair: Pair, disk: Option<usize>| {
            let part = |(place, column): (usize, &Column<'_>)| {
                let hole = match place {
                    _ if place == pair.from => "{from}",
                    _ if place == pair.to => "{to}",
                    _ if Some(place) == disk => "{disk}",
                    _ if column.is_names() && !column.varies() => column.texts[0],
                    _ => "{_}",
                };
                format!("{}{hole}", column.before)
            };
            self.columns.iter().enumerate().map(part).collect::<String>() + &self.tail
        };
        let of_pair =
            |&pair: &Pair| self.disks(pair).into_iter().map(move |disk| pattern(pair, disk));
        self.pairs.iter().flat_map(of_pair).collect()
    }

    fn could_be_pegs(&self, first: usize, second: usize, candidates: &[PegNames]) -> bool {
        let both = [&self.columns[first], &self.columns[second]];
        let fits = |pegs: &PegNames| both.iter().all(|column| column.fits(pegs));
        if both.iter().any(|column| column.label == Some(Spare)) {
            return false;
        }
        if both.iter().all(|column| column.is_names()) {
            return both.iter().all(|column| column.varies()) || candidates.iter().any(fits);
        }
        !both.iter().any(|column| column.label == Some(Disk) || column.label == Some(Counter))
            && candidates.iter().any(fits)
    }

    /// Adds two columns in the order that the wording gives them, or in both orders.
    fn add_pairs(&mut self, first: usize, second: usize, above: &str) {
        let between: String =
            self.columns[first + 1..=second].iter().map(|column| column.before.as_str()).collect();
        let is_adjacent = second == first + 1;
        let forwards = |signs: u32| Pair { from: first, to: second, signs };
        let backwards = |signs: u32| Pair { from: second, to: first, signs };
        let is_broken = self.columns[first + 1..=second].iter().any(|column| column.starts_a_line);
        let [one, other] = [&self.columns[first], &self.columns[second]];
        let pairs = match (one.direction(other), other.direction(one)) {
            (Some(To | Goal), Some(From)) if !is_broken => vec![backwards(2)],
            (Some(From), Some(To | Goal)) if is_adjacent || !is_broken => vec![forwards(2)],
            _ if is_broken && between.trim() != "," => vec![],
            (Some(To | Goal), _) | (_, Some(From)) => vec![forwards(0), backwards(0)],
            _ if is_adjacent && points_left(&between) && !points_right(&between) => {
                vec![backwards(2)]
            }
            _ if is_adjacent && points_right(&between) && !points_left(&between) => {
                vec![forwards(2)]
            }
            (Some(From), _) | (_, Some(To)) => vec![forwards(1)],
            _ if !is_adjacent && self.moves() < ENOUGH || between.trim() == "[" => vec![],
            _ if between
                .contains(|sign: char| sign.is_alphabetic() || !sign.is_ascii() || sign == '<')
                || above.rsplit('\n').skip(1).any(|line| could_reverse(line, between.trim())) =>
            {
                vec![forwards(0), backwards(0)]
            }
            _ => vec![forwards(0)],
        };
        self.pairs.extend(pairs);
    }

    /// Letters are pegs sooner than numbers are. So are numbers that leave another for the disk.
    fn strength(&self, pair: Pair) -> (bool, bool, bool) {
        (self.columns[pair.from].is_names(), pair.signs > 1, self.sure_disk(pair).is_some())
    }

    fn moves(&self) -> usize {
        self.columns[0].texts.len()
    }

    /// Returns the places of the columns beside the pegs, but for a spare peg.
    fn others(&self, pair: Pair) -> impl Iterator<Item = usize> {
        let is_other = move |&place: &usize| place != pair.from && place != pair.to;
        (0..self.columns.len())
            .filter(is_other)
            .filter(|&place| self.columns[place].label != Some(Spare))
    }

    fn sure_disk(&self, pair: Pair) -> Option<usize> {
        // A disk with no word for it stands before the pegs. After them, it needs more to show it.
        let is_outside = |&place: &usize| {
            place < pair.from.min(pair.to)
                || place > pair.from.max(pair.to) && self.moves() >= TELLING
        };
        let called = self.others(pair).find(|&place| self.columns[place].is_called_a_disk());
        let mut outside = self.others(pair).filter(is_outside);
        called.or(outside.find(|&place| self.columns[place].runs_like_disks()))
    }

    /// Returns each column that could be the disk, and `None` if the list could name no disk.
    fn disks(&self, pair: Pair) -> Vec<Option<usize>> {
        let after =
            |place: usize| self.columns.get(place + 1).map_or(&self.tail, |next| &next.before);
        let could_be = |&place: &usize| self.columns[place].could_be_a_disk(after(place));
        let is_shown =
            |&place: &usize| self.moves() >= TELLING || self.columns[place].label == Some(Disk);
        match self.sure_disk(pair).filter(could_be).filter(is_shown) {
            Some(place) => vec![Some(place)],
            None => self.others(pair).filter(could_be).map(Some).chain([None]).collect(),
        }
    }

    /// Whether it holds no third peg, no second move, and no part of a position or of the next line.
    fn is_one_move(&self, pair: Pair) -> bool {
        let disk = self.sure_disk(pair);
        let mut places = [pair.from, pair.to, disk.unwrap_or(pair.to)];
        places.sort_unstable();
        let [first, _, last] = places;
        let is_foreign = |place: usize| {
            let Column { before, starts_a_line, .. } = &self.columns[place];
            let is_inside = first < place && place <= last && last - first <= 2;
            let is_after_the_pegs = place > pair.from.max(pair.to);
            *starts_a_line && is_after_the_pegs
                || !is_inside && (*starts_a_line || before.contains(['[', '{']))
        };
        let is_a_peg =
            |place: usize| self.columns[place].is_names() && self.columns[place].varies();
        let is_short = self.columns.len() <= 3 || disk.is_some() && self.moves() >= ENOUGH;
        let is_a_picture = self.moves() > 1
            && !self.columns.iter().any(|column| column.varies() || column.is_names());
        (pair.signs > 0 || is_short && !is_a_picture)
            && !self.others(pair).any(is_a_peg)
            && !(1..self.columns.len()).any(is_foreign)
    }

    fn meanings(&self) -> Vec<Option<Meaning>> {
        let mut text = self.patterns().swap_remove(0);
        for hole in ["{from}", "{to}", "{disk}"] {
            text = text.replace(hole, " ");
        }
        tokens(&text, &[]).iter().map(|word| meaning(word.text)).collect()
    }
}

/// Whether a line could be the header of a table whose goal comes first. `mark` parts its columns.
fn could_reverse(line: &str, mark: &str) -> bool {
    let words = tokens(line, &[]);
    let place = |meanings: &[_]| words.iter().position(|word| word.means(meanings));
    match (place(&[From]), place(&[To, Goal])) {
        (Some(from), Some(to)) => to < from,
        _ => {
            !mark.is_empty()
                && words.len() > 1
                && words[1..].iter().all(|word| [mark, "_"].contains(&word.gap.trim()))
        }
    }
}
