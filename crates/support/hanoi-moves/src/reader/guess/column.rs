//! One place in a wording, with what stands there in each move.

use crate::reader::pegs::PegNames;
use crate::reader::token::{number, tokens};
use crate::reader::words::Meaning::{self, Counter, Disk, Filler, From, Goal, Move, Peg, To};
use crate::reader::words::meaning;

/// This many numbers tell disks, which run 1, 2, 1, 3, 1, from steps and from chance.
pub(super) const TELLING: usize = 5;

pub(super) struct Column<'a> {
    /// The wording before it, on one line.
    pub before: String,
    pub starts_a_line: bool,
    /// What that wording calls it.
    pub label: Option<Meaning>,
    pub texts: Vec<&'a str>,
    /// Empty if the texts are names.
    pub numbers: Vec<u64>,
}

impl<'a> Column<'a> {
    pub fn new(gap: &str, texts: Vec<&'a str>) -> Column<'a> {
        let before = one_line(gap);
        // In `A (source), C` and `1 disk, A`, the word is about the value before it.
        let label = match words_after(&['\n', ')', ',', ';'], gap).first() {
            _ if ["/", "of"].contains(&before.trim()) => Some(Counter),
            word => word.and_then(|word| meaning(word)),
        };
        let numbers = texts.iter().filter_map(|text| number(text)).collect();
        Column { before, starts_a_line: gap.contains('\n'), label, texts, numbers }
    }

    /// Returns what the wording says of it, and not of the `other` peg too. So `de la torre` beside
    /// `a la torre` comes to `de`.
    pub fn direction(&self, other: &Column<'_>) -> Option<Meaning> {
        // These words also count across a comma, as in `from, A, to, C`.
        let [own, others] = [self, other].map(|column| words_after(&[')'], &column.before));
        let shared = own.iter().zip(&others).take_while(|(word, other)| word == other).count();
        match Vec::from_iter(own[shared..].iter().map(|word| meaning(word)))[..] {
            // The word between is another for a peg, as in `from stick A to pin C`.
            [None, label @ Some(From | To | Goal), ..] | [label, ..] => label,
            [] => None,
        }
    }

    pub fn is_names(&self) -> bool {
        self.numbers.is_empty()
    }

    pub fn varies(&self) -> bool {
        self.texts.iter().any(|text| *text != self.texts[0])
    }

    pub fn fits(&self, pegs: &PegNames) -> bool {
        4 * self.texts.iter().filter(|text| pegs.exactly(text).is_some()).count()
            >= 3 * self.texts.len()
    }

    /// A program may also call its largest disk 1. Then the numbers are better left unread.
    pub fn is_called_a_disk(&self) -> bool {
        let Some(&largest) = self.numbers.iter().max() else { return false };
        let reversed: Vec<u64> = self.numbers.iter().map(|number| largest - number).collect();
        self.label == Some(Disk) && !reversed.starts_with(&[0, 1, 0])
    }

    /// Whatever a recursion does with the pegs, these are the first disks that it moves.
    pub fn runs_like_disks(&self) -> bool {
        let first = &self.numbers[..self.numbers.len().min(TELLING)];
        !self.is_names()
            && [[1, 2, 1, 3, 1], [0, 1, 0, 2, 0]].iter().any(|disks| disks.starts_with(first))
    }

    /// Whether it is a number, and no count of steps or of disks. `after` is the wording after it.
    pub fn could_be_a_disk(&self, after: &str) -> bool {
        let Some(&first) = self.numbers.first() else { return false };
        let counts = self
            .numbers
            .iter()
            .take(TELLING)
            .zip(0..)
            .all(|(&number, step)| number.checked_sub(first) == Some(step));
        // In `Move block 1 from`, a number that counts up may be meant for the disk.
        let is_in_a_sentence = self.label != Some(Move)
            && self.before.contains(char::is_alphabetic)
            && after.trim_start().starts_with(|letter: char| letter.is_ascii_alphabetic());
        let is_step = self.numbers.len() >= TELLING && !is_in_a_sentence
            || after.starts_with(['.', ')', '/'])
            || self.label == Some(Move) && after.starts_with(':');
        // R prints `[1] "` before any text.
        let is_one = !self.varies()
            && first == 1
            && (after.starts_with("] \"")
                || tokens(after, &[]).first().is_some_and(|word| word.means(&[Disk])));
        self.label == Some(Disk) || !(self.label == Some(Counter) || counts && is_step || is_one)
    }
}

/// Returns the telling words of `gap` after the last of the `marks`, from the last to the first.
fn words_after(marks: &[char], gap: &str) -> Vec<String> {
    let words = tokens(gap.rsplit(marks).next().unwrap_or_default(), &[]).into_iter().rev();
    words.filter(|word| !word.means(&[Filler, Peg])).map(|word| word.text.to_lowercase()).collect()
}

/// Returns `text` with one space for each run of white space.
pub(super) fn one_line(text: &str) -> String {
    let mut letters: Vec<char> = text.replace(char::is_whitespace, " ").chars().collect();
    letters.dedup_by(|letter, before| *letter == ' ' && *before == ' ');
    String::from_iter(letters)
}
