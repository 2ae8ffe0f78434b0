//! What a look inside has found.

use hanoi_trace::Piece;

use crate::{Mistake, Report};

/// A place in the student's code, and the reason to point at it.
#[derive(Clone, Debug)]
pub(super) struct Finding<'a> {
    pub piece: Piece<'a>,
    /// A few words to stand beside it.
    pub label: &'static str,
    /// A better name than the test had for what went wrong.
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cause {
    pub mistake: Mistake,
    pub headline: &'static str,
    pub question: &'static str,
}

impl<'a> Finding<'a> {
    pub fn new(piece: Piece<'a>, label: &'static str) -> Finding<'a> {
        Finding { piece, label, cause: None }
    }

    pub fn because(self, cause: Cause) -> Finding<'a> {
        Finding { cause: Some(cause), ..self }
    }
}

impl Cause {
    pub fn explain(self, report: Report) -> Report {
        report.because(self.mistake, self.headline).ask(self.question)
    }
}
