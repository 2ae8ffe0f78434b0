//! Text that is not worded like the moves: a banner, a picture, a comment, or a damaged move?

use super::list::Move;
use super::notation::Notation;
use super::token::{Shape, Token};
use super::words;

/// The part of a line that is not a move.
pub(super) struct Skipped {
    pub line: u64,
    /// The whole line as it is quoted, with control characters spelt out.
    pub text: String,
    pub tokens: Vec<Token>,
    pub place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// On a line before the first move.
    Banner,
    /// Before the first move on its line, or a position before any move.
    Prompt,
    /// On a later line that has no move.
    OwnLine,
    /// After a move, to the end of its line.
    AfterMove,
    /// Before a later move, on its line.
    AmongMoves,
}

impl Skipped {
    /// `example` is a real move's line. A banner or a summary may well name the `task`.
    pub fn resembles_a_move(&self, notation: &Notation, example: &str, task: Move) -> bool {
        let Skipped { text, tokens, place, .. } = self;
        let pattern = &notation.pattern.forms;
        let wording: Vec<Shape> =
            pattern.iter().map(|form| form.shape).filter(|shape| shape.is_word()).collect();
        let words: Vec<Shape> =
            tokens.iter().map(|token| token.shape).filter(|shape| shape.is_word()).collect();
        let has_peg = tokens.iter().any(|token| notation.pegs.peg(token.key).is_some());
        let has_arrow = tokens[1..].iter().any(|token| token.gap.has_arrow);
        let is_other_move = self.move_in_other_words(notation).is_some_and(|step| {
            let is_task = [task, Move { from: 0, to: 2 }].contains(&step);
            !is_task || words.is_empty() || self.names_one_disk()
        });
        match place {
            Place::AmongMoves => return true,
            Place::Prompt => {
                return has_peg
                    && (has_arrow
                        || is_other_move
                        || words.iter().any(|word| wording.contains(word)));
            }
            Place::AfterMove => {
                let is_aside = tokens[0].gap.opens_an_aside && notation.pattern.starts_a_line();
                return is_other_move
                    || (has_peg
                        && !is_aside
                        && (words.is_empty()
                            || has_arrow
                            || words.iter().any(|word| wording.contains(word))));
            }
            Place::Banner | Place::OwnLine => {}
        }
        // A number alone is a count.
        if text.parse::<u64>().is_ok() || (!has_peg && *place == Place::Banner) {
            return false;
        }
        let is_mark = |letter: &char| !letter.is_alphanumeric() && !letter.is_whitespace();
        let is_part_of_one = words.iter().all(|word| wording.contains(word))
            && words.is_empty() == wording.is_empty()
            && (has_peg || words.len() > 1)
            && tokens.len() <= pattern.len()
            && text.chars().filter(is_mark).all(|mark| example.contains(mark));
        let wrong_shapes =
            tokens.iter().zip(pattern).filter(|(token, form)| token.shape != form.shape);
        let wrong_gaps =
            tokens.iter().zip(pattern).skip(1).filter(|(token, form)| token.gap != form.gap);
        let has_one_word_wrong = wrong_gaps.count() <= 1
            && has_peg
            && tokens.len() == pattern.len()
            && tokens.len() > 2
            && wrong_shapes.count() == 1;
        is_part_of_one || has_one_word_wrong || is_other_move
    }

    /// Returns the move, if the text has two pegs with an arrow or a word such as "to" between them.
    fn move_in_other_words(&self, notation: &Notation) -> Option<Move> {
        let tokens = &self.tokens;
        let peg = |place: usize| notation.pegs.peg(tokens[place].key);
        let places: Vec<usize> = (0..tokens.len()).filter(|&place| peg(place).is_some()).collect();
        let is_named = |&place: &usize| tokens[place].shape == Shape::Name;
        // A call names the spare peg too.
        let is_call = places.iter().filter(|place| is_named(place)).count() > 2
            || tokens.iter().any(|token| words::SPARE.contains(&token.word().as_str()));
        let is_joined = |pair: &&[usize]| {
            let between = &tokens[pair[0] + 1..=pair[1]];
            let is_bare = tokens.len() == 2
                && self
                    .text
                    .replace(r"\t", " ")
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || " ,-()".contains(letter));
            is_bare
                || between
                    .iter()
                    .any(|token| token.gap.has_arrow || words::joins_pegs(&token.word()))
        };
        let pair = places.windows(2).rfind(is_joined).filter(|_| !is_call)?;
        Some(Move { from: peg(pair[0])?, to: peg(pair[1])? }).filter(|step| step.from != step.to)
    }

    /// As in "disk 1", and not as in "3 disks".
    fn names_one_disk(&self) -> bool {
        self.tokens.windows(2).any(|pair| {
            words::DISK.contains(&pair[0].word().as_str()) && pair[1].shape == Shape::Number
        })
    }
}
