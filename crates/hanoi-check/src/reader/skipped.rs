//! Text before the first move or after the last: a banner, or a move that has been damaged?

use hanoi_towers::{Move, Peg};

use super::Notation;
use super::lexer::{Shape, Token};

/// What is no move on one line.
pub(crate) struct Skipped {
    pub line: u64,
    pub text: String,
    pub(super) tokens: Vec<Token>,
    /// A move stands on the same line.
    pub(super) is_beside_a_move: bool,
}

impl Skipped {
    /// `example` is a real move's line. A banner may well announce the `task`.
    pub(super) fn resembles_a_move(&self, notation: &Notation, example: &str, task: Move) -> bool {
        let Skipped { text, tokens, .. } = self;
        let Notation { pattern, pegs, .. } = notation;
        let is_word = |shape: &Shape| matches!(shape, Shape::Word(_));
        let wording: Vec<Shape> = pattern.0.iter().map(|it| it.1).filter(is_word).collect();
        let words: Vec<Shape> = tokens.iter().map(|token| token.shape).filter(is_word).collect();
        let values = tokens.iter().filter(|token| !is_word(&token.shape));
        let values: Vec<Option<Peg>> = values.map(|token| pegs.peg(token.key)).collect();
        // A number alone is a count.
        if values.iter().all(Option::is_none) || text.parse::<u64>().is_ok() {
            return false;
        }

        let is_part_of_one = words.iter().all(|word| wording.contains(word))
            && words.is_empty() == wording.is_empty()
            && tokens.len() <= pattern.0.len()
            && text.chars().filter(char::is_ascii_punctuation).all(|mark| example.contains(mark));
        let has_one_word_wrong = tokens.len() == pattern.0.len()
            && tokens.len() > 2
            && tokens.iter().zip(&pattern.0).filter(|(token, it)| token.shape != it.1).count() == 1;
        let runs_into_one = self.is_beside_a_move
            && (words.iter().any(|word| wording.contains(word))
                || tokens[1..].iter().any(|token| token.gap.has_arrow));
        let is_in_other_words = match values[..] {
            [Some(from), Some(to)] | [_, Some(from), Some(to)] if from != to => {
                let is_task =
                    [task, Move { from: Peg::Left, to: Peg::Right }].contains(&Move { from, to });
                let has_arrow = tokens.iter().any(|token| token.gap.has_arrow);
                if words.is_empty() {
                    has_arrow || values.len() == 2 && !text.contains('[')
                } else {
                    !is_task
                }
            }
            _ => false,
        };
        is_part_of_one || has_one_word_wrong || runs_into_one || is_in_other_words
    }
}
