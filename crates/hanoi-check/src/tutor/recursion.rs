//! Says when an answer gets its results without the calls that the exercise is about.
//!
//! It reads the source. Where that can't tell, nothing is said.

use std::path::Path;

use hanoi_trace::{Piece, Role, Source};
use owo_colors::OwoColorize;

use super::exam::Exam;
use super::process::message::{Message, Purpose};
use crate::Mistake;
use crate::diagnosis::report::labelled;

/// Whether `function` leads to no recursion, nor to a function of the name `or_to`.
pub(super) fn is_missing(exam: &Exam, function: &str, or_to: Option<&str>) -> bool {
    if exam.purpose != Purpose::Verdict {
        return false;
    }
    let Ok(source) = Source::read(Path::new("src")) else { return false };
    let is_wanted =
        |callee: Piece<'_>| Some(callee.name()) == or_to || callee.leads_to().contains(&callee);
    let bodies = source.functions(function).filter_map(|found| found.child(Role::Body));
    !source.may_hide_calls() && !bodies.flat_map(Piece::leads_to).any(is_wanted)
}

pub(super) fn warn(exam: &Exam, headline: &str, reason: &str) {
    let label = format!("warning[{}]:", Mistake::NoRecursion.name());
    let lines = [labelled(label.yellow().bold(), headline), labelled("why:".bold(), reason)];
    exam.send(Message::Warning(lines.join("\n")));
}
