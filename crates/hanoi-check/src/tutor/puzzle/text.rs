//! Judges what should be lecture 1's text.

use super::moves::lecture;
use crate::{Mistake, Report};

/// A hundred times the longest right text. Reading much more would look like an endless loop.
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wording {
    Any,
    Exact,
}

/// The moves come first, so that `format` means a right recursion, and can earn partial credit.
pub(crate) const PASSES: [Wording; 2] = [Wording::Any, Wording::Exact];

fn right_text(n: u32, [fr, to, h]: [u8; 3]) -> String {
    match n {
        0 => String::new(),
        _ => {
            right_text(n - 1, [fr, h, to])
                + &format!("{fr} --> {to}\n")
                + &right_text(n - 1, [h, to, fr])
        }
    }
}

pub(crate) fn judge_text(
    n: u32,
    pegs: [u8; 3],
    text: &str,
    wording: Wording,
) -> Result<(), Report> {
    let right = right_text(n, pegs);
    if text == right {
        return Ok(());
    }
    if text.len() > MAX_BYTES {
        let headline =
            format!("it returns {} bytes of text, where {} would do", text.len(), right.len());
        let report = Report::new(Mistake::TooLong, headline).diff(text, &right);
        return Err(report.ask("Which part of your code is repeated, and how often?"));
    }
    // The moves are read however they are worded, to tell wrong moves from wrong wording.
    let moves = hanoi_moves::from_digits(text);
    let (mistake, headline) = match moves.map(|moves| lecture(n, pegs).judge(&moves)) {
        Some(Err(facts)) if text.is_empty() => {
            return Err(facts.fact("It returns the empty text.").diff(text, &right));
        }
        Some(Err(facts)) => return Err(facts.diff(text, &right)),
        Some(Ok(())) if wording == Wording::Any => return Ok(()),
        Some(Ok(())) => (Mistake::Format, "the moves are right, but not written as the task asks"),
        None => (
            Mistake::WrongValue,
            "the text can't be read as moves from one numbered peg to another",
        ),
    };
    Err(Report::new(mistake, headline).diff(text, &right).ask(
        "Compare the two letter by letter. Are the spaces, the arrow and the `\\n` at the end of \
         each line the same? Do the pegs' numbers get into the text?",
    ))
}
