//! The score of a quiz.

use std::collections::HashMap;

use crate::place::Place;

/// Each place that was asked about, and whether the first answer was right, if one was typed.
pub(super) struct Quiz<P>(HashMap<P, Option<bool>>);

impl<P: Place> Quiz<P> {
    pub fn new() -> Quiz<P> {
        Quiz(HashMap::new())
    }

    /// Returns how many answers were right, and how many were given.
    pub fn score(&self) -> (usize, usize) {
        let given = self.0.values().flatten();
        (given.clone().filter(|&&was_right| was_right).count(), given.count())
    }

    /// Takes an answer to the question at `place`, and returns what there is to say about it.
    pub fn answer(&mut self, place: P, typed: &str) -> String {
        // With nothing typed, the class has answered aloud, and only wants to see.
        let question = place.scene().question.filter(|_| !typed.is_empty());
        let is_right = question.as_ref().map(|question| question.is_answered_by(typed));
        let again = if self.0.contains_key(&place) {
            " You have seen this one, so it does not count."
        } else {
            ""
        };
        self.0.entry(place).or_insert(is_right);
        match question {
            Some(question) if is_right == Some(true) => {
                format!("Right: {}.{again}", question.answer)
            }
            Some(question) => format!("Not {typed}: it is {}.{again}", question.answer),
            None => String::new(),
        }
    }
}
