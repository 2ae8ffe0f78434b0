//! One place of a pattern, followed down the list: is it a peg, a disk, a step number or wording?

use super::pattern::Pattern;
use super::token::{Shape, Token};
use super::words::{ABOUT_THE_RUN, DISK, FILLERS, Field, SOURCE, field, joins_pegs, starts_like};

/// All that stands in one place of the pattern, from move to move.
pub(super) struct Column<'a> {
    pub place: usize,
    pub tokens: Vec<&'a Token>,
    /// What the word before it calls it, or else the heading over it.
    pub label: Option<Field>,
    /// The first move, and the text that it is from.
    first_move: &'a [Token],
    text: &'a [u8],
}

impl<'a> Column<'a> {
    /// Returns a column for each number and each name in `pattern`.
    pub fn all(pattern: &Pattern, mut tokens: &'a [Token], text: &'a [u8]) -> Vec<Column<'a>> {
        let mut moves = Vec::new();
        while let Some(next) = tokens.get(..pattern.len()) {
            let is_move = pattern.matches(next);
            if is_move {
                moves.push(next);
            }
            tokens = &tokens[if is_move { next.len() } else { 1 }..];
        }
        let Some(&first_move) = moves.first() else { return Vec::new() };
        let column = |place: usize| Column {
            place,
            tokens: moves.iter().map(|tokens| &tokens[place]).collect(),
            label: first_move[..place]
                .last()
                .filter(|word| word.shape.is_word())
                .and_then(|word| field(&spelling(word, text))),
            first_move,
            text,
        };
        let is_value = |&place: &usize| !matches!(first_move[place].shape, Shape::Word(_));
        let mut columns: Vec<Column<'a>> =
            (0..first_move.len()).filter(is_value).map(column).collect();
        if columns.len() == first_move.len() {
            let headings = headings(&text[..first_move[0].offset as usize], columns.len());
            for (column, heading) in columns.iter_mut().zip(headings) {
                column.label = field(&heading);
            }
        }
        columns
    }

    pub fn is_name(&self) -> bool {
        self.tokens[0].shape == Shape::Name
    }

    pub fn varies(&self) -> bool {
        self.tokens.iter().any(|token| token.key != self.tokens[0].key)
    }

    /// Whether it mostly goes up by one, or down by one, as step numbers do and disks don't.
    pub fn counts_steps(&self) -> bool {
        let rises = self.tokens.windows(2).filter(|pair| pair[1].follows(pair[0])).count();
        let only_falls =
            self.tokens.len() > 2 && self.tokens.windows(2).all(|pair| pair[0].follows(pair[1]));
        (2 * rises >= self.tokens.len() || only_falls) && !self.is_called_a_disk()
    }

    /// In `disk 1 -> 3` the 1 is a peg, and so the arrow counts for more than the word.
    pub fn is_called_a_disk(&self) -> bool {
        let before = &self.first_move[..self.place];
        let after = &self.first_move[self.place + 1..];
        !self.is_name()
            && before
                .iter()
                .rfind(|word| !starts_like(&word.word(), &FILLERS))
                .is_some_and(|word| starts_like(&word.word(), &DISK))
            && !after.first().is_some_and(|next| next.gap.has_arrow)
    }

    /// What stays the same is wording, unless it must be a disk that a wrong program never changes.
    pub fn is_wording(&self) -> bool {
        let is_bare_triple = matches!(self.first_move, [_, b, c] if b.gap == c.gap);
        !self.varies() && !self.is_called_a_disk() && (self.is_name() || !is_bare_triple)
    }

    /// Whether it is a number such as the call's depth, or one in a remark on a line of its own.
    pub fn is_about_the_run(&self, peg: &Column<'_>) -> bool {
        let before = self.first_move[..self.place].last();
        let Some(word) = before.filter(|token| token.shape.is_word()) else { return false };
        let is_apart = self.tokens[0].line != peg.tokens[0].line;
        !self.is_name()
            && !self.is_called_a_disk()
            && (is_apart || starts_like(&word.word(), &ABOUT_THE_RUN))
    }

    /// Whether `later` is the source and this the goal, as in `to C from A` or `C <- A`.
    pub fn is_reached_from(&self, later: &Column<'_>) -> bool {
        let between = &self.text[self.tokens[0].offset as usize..later.tokens[0].offset as usize];
        let tokens = &self.first_move[self.place + 1..later.place];
        ["<-", "←"].iter().any(|arrow| String::from_utf8_lossy(between).contains(arrow))
            || tokens.iter().any(|token| starts_like(&token.word(), &SOURCE))
            || (self.label == Some(Field::To) && later.label == Some(Field::From))
    }

    /// Whether an arrow, or a word such as "to", stands between this and the `later` column.
    pub fn is_joined_to(&self, later: &Column<'_>) -> bool {
        let between = &self.first_move[self.place + 1..=later.place];
        between.iter().any(|token| token.gap.has_arrow || joins_pegs(&token.word()))
    }

    /// Returns how its names are spelt.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        self.tokens.iter().map(|token| spelling(token, self.text))
    }
}

/// Returns the letters that a token starts with.
fn spelling(token: &Token, text: &[u8]) -> String {
    let letters = text[token.offset as usize..].iter().take(20);
    letters.take_while(|byte| byte.is_ascii_alphabetic()).map(|&byte| char::from(byte)).collect()
}

/// Returns the words of the last line that has any, if they can be the headings of `count` columns.
fn headings(text: &[u8], count: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(text).to_lowercase();
    let line = text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
    let words = line.split(|letter: char| !letter.is_alphanumeric() && !"_#".contains(letter));
    let mut words: Vec<String> =
        words.filter(|word| !word.is_empty()).map(str::to_string).collect();
    if words.len() > count {
        words.retain(|word| {
            !["id", "no", "number", "size", "peg", "rod", "tower"].contains(&word.as_str())
        });
    }
    // As in "from A to C".
    let names_a_peg = words.iter().any(|word| word.len() == 1 && word != "#" && word != "n");
    if words.len() == count && !names_a_peg { words } else { Vec::new() }
}
