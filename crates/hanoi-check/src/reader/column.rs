//! One place of a pattern, followed down the list: is it a peg, a disk, a step number or wording?

use super::lexer::{Shape, Token};
use super::pattern::Pattern;

/// A number after a word that starts like one of these is a disk, wherever it stands.
const DISK_WORDS: [&str; 4] = ["dis", "ring", "plate", "盘"];

/// A peg after one of these is the source, even though it comes second.
const SOURCE_WORDS: [&str; 3] = ["from", "src", "source"];

/// All that stands in one place of the pattern, from move to move.
pub(super) struct Column<'a> {
    pub place: usize,
    pub tokens: Vec<&'a Token>,
    /// The first move, and the text that it is from.
    first_move: &'a [Token],
    text: &'a [u8],
}

impl<'a> Column<'a> {
    /// Returns a column for each number and each name in `pattern`.
    pub fn all(pattern: &Pattern, mut tokens: &'a [Token], text: &'a [u8]) -> Vec<Column<'a>> {
        let mut moves = Vec::new();
        while let Some(next) = tokens.get(..pattern.0.len()) {
            let is_move = pattern.matches(next);
            moves.extend(is_move.then_some(next));
            tokens = &tokens[if is_move { next.len() } else { 1 }..];
        }
        let Some(&first_move) = moves.first() else { return Vec::new() };
        let column = |place: usize| Column {
            place,
            tokens: moves.iter().map(|it| &it[place]).collect(),
            first_move,
            text,
        };
        let is_value = |&place: &usize| !matches!(first_move[place].shape, Shape::Word(_));
        (0..first_move.len()).filter(is_value).map(column).collect()
    }

    pub fn is_name(&self) -> bool {
        self.tokens[0].shape == Shape::Name
    }

    pub fn varies(&self) -> bool {
        self.tokens.iter().any(|token| token.key != self.tokens[0].key)
    }

    /// Whether it mostly goes up by one, as step numbers do and disks don't.
    pub fn counts_up(&self) -> bool {
        let rises = self.tokens.windows(2).filter(|it| it[1].key.wrapping_sub(it[0].key) == 1);
        2 * rises.count() >= self.tokens.len() && !self.is_called_a_disk()
    }

    /// In `disk 1 -> 3` the 1 is a peg, and so the arrow counts for more than the word.
    pub fn is_called_a_disk(&self) -> bool {
        let (before, after) = (&self.first_move[..self.place], &self.first_move[self.place + 1..]);
        !self.is_name()
            && before.last().is_some_and(|word| self.starts_with(word, &DISK_WORDS))
            && !after.first().is_some_and(|next| next.gap.has_arrow)
    }

    /// What stays the same is wording, unless it must be a disk that a wrong program never changes.
    pub fn is_wording(&self) -> bool {
        let is_bare_triple = matches!(self.first_move, [_, b, c] if b.gap == c.gap);
        !self.varies() && !self.is_called_a_disk() && (self.is_name() || !is_bare_triple)
    }

    /// Whether `later` is the source and this the goal, as in `to C from A` or `C <- A`.
    pub fn is_reached_from(&self, later: &Column<'_>) -> bool {
        let between = &self.text[self.tokens[0].offset as usize..later.tokens[0].offset as usize];
        let words = &self.first_move[self.place + 1..later.place];
        ["<-", "←"].iter().any(|arrow| String::from_utf8_lossy(between).contains(arrow))
            || words.iter().any(|word| self.starts_with(word, &SOURCE_WORDS))
    }

    /// Returns how its names are spelt.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        self.tokens.iter().map(|token| {
            let text = self.text[token.offset as usize..].iter().take(20);
            text.take_while(|it| it.is_ascii_alphabetic()).map(|&it| char::from(it)).collect()
        })
    }

    fn starts_with(&self, token: &Token, words: &[&str]) -> bool {
        let text = &self.text[token.offset as usize..];
        let start = |word: &str| text.get(..word.len()).unwrap_or_default();
        words.iter().any(|word| start(word).eq_ignore_ascii_case(word.as_bytes()))
    }
}
