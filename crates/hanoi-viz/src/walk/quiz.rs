//! Asks for a move or a call before it is shown. Predicting teaches more than watching does.

use super::{Phase, Stepper};

/// A question about the step that is to come.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question {
    pub about: Stepper,
}

impl Question {
    /// Returns `None` for a step that neither makes a move nor starts a call.
    pub fn about(about: Stepper) -> Option<Question> {
        matches!(about.phase, Phase::Move | Phase::Enter).then_some(Question { about })
    }

    pub fn text(self) -> String {
        if self.about.phase == Phase::Move {
            return "Which move is next? Type its two pegs:".to_string();
        }
        let names = self.about.lesson.parameters(self.about.puzzle).map(|(name, _)| name);
        format!("What is the next call? Type n, {}:", names.join(", "))
    }

    /// The answer as it is shown.
    pub fn answer(self) -> String {
        let call = self.about.call().puzzle;
        match self.about.phase {
            Phase::Move => call.middle_move().to_string(),
            _ => self.about.lesson.call_text(call),
        }
    }

    /// Only the digits count, so `13`, `1 3` and `1 --> 3` are all the same answer.
    pub fn is_answered_by(self, typed: &str) -> bool {
        typed.matches(char::is_numeric).eq(self.answer().matches(char::is_numeric))
    }
}
