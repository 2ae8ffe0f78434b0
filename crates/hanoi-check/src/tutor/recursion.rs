//! Says when an answer gets its results without the calls that the exercise is about.
//!
//! It reads the source. Where that can't tell, nothing is said.

use std::path::Path;

use hanoi_trace::{Piece, Role, Source};
use owo_colors::OwoColorize;

use super::exam::{Exam, Purpose};
use super::process::message::Message;
use crate::diagnosis::report::labelled;
use crate::{Mistake, Report};

impl Exam {
    /// Warns of a passing answer in which `function` leads to no function that calls itself.
    pub fn expect_recursion(&mut self, function: &str) {
        if self.never_leads_to(function, &is_recursive) {
            self.warn(
                &format!(
                    "the answers are right, but `{function}` does not use a recursion of yours"
                ),
                "This exercise is about letting a call for a smaller problem do most of the work. \
                 A loop, a formula or the lesson's function skips just that.",
            );
        }
    }

    /// Like [`Exam::expect_recursion`], but such an answer fails. Check the results first.
    ///
    /// # Errors
    ///
    /// A report of [`Mistake::NoRecursion`].
    pub fn require_recursion(&mut self, function: &str) -> Result<(), Report> {
        if !self.never_leads_to(function, &is_recursive) {
            return Ok(());
        }
        let headline = format!("the answers are right, but `{function}` is not a recursion");
        Err(Report::new(Mistake::NoRecursion, headline).ask(
            "Which smaller problem of the same kind is inside this one? How would its answer help?",
        ))
    }

    /// Warns of a passing answer in which `function` leads neither to `smaller` nor to a recursion.
    pub fn expect_call(&mut self, function: &str, smaller: &str) {
        if self.never_leads_to(function, &|callee| callee.name() == smaller || is_recursive(callee))
        {
            self.warn(
                &format!("the answers are right, but `{function}` never calls `{smaller}`"),
                "This exercise is about trusting the smaller solution, which is the idea behind \
                 every recursion.",
            );
        }
    }

    fn never_leads_to(&self, function: &str, is_wanted: &dyn Fn(Piece<'_>) -> bool) -> bool {
        if self.purpose != Purpose::Verdict {
            return false;
        }
        let Ok(source) = Source::read(Path::new("src")) else { return false };
        let bodies = source.functions(function).filter_map(|found| found.child(Role::Body));
        !source.may_hide_calls() && !bodies.flat_map(Piece::leads_to).any(is_wanted)
    }

    fn warn(&self, headline: &str, reason: &str) {
        let label = format!("warning[{}]:", Mistake::NoRecursion.name());
        let lines = [labelled(label.yellow().bold(), headline), labelled("why:".bold(), reason)];
        self.send(Message::Warning(lines.join("\n")));
    }
}

fn is_recursive(function: Piece<'_>) -> bool {
    function.leads_to().contains(&function)
}
