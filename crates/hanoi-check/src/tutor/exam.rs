//! The handle through which a test calls the student's code.

use std::fmt::Display;

use super::call_limit;
use super::case::Case;
use super::demand::Demands;
use super::panic;
use super::process::message::{Failure, Message};
use super::purpose::Purpose;
use super::puzzle::rules::Rules;
use crate::Report;
use crate::diagnosis::report::Panic;

/// An exercise's test.
pub(super) type Check = fn(&mut Exam) -> Result<(), Report>;

/// One run of an exercise's test. [`examine`](super::examine) makes it.
///
/// `Exam::default()` makes one that runs in this process, with no limits.
#[derive(Debug, Default)]
pub struct Exam {
    /// Frames the messages to the supervisor, if there is one.
    pub(super) mark: Option<String>,
    pub(super) purpose: Purpose,
    /// How many cases have been reached. A case is one call of the student's code.
    pub(super) cases: usize,
    pub(super) last_call: String,
    pub(super) demands: Demands,
    /// How often a case may call any one function, if that is limited just now.
    pub(super) call_limit: Option<usize>,
}

impl Exam {
    /// Runs the student's `code`, and lets `judge` say whether its answer is right.
    ///
    /// `shown` words the call, starting with the function's name. `size` is the number of disks,
    /// or whatever else measures the input.
    ///
    /// # Errors
    ///
    /// The judge's report, or one for a panic.
    pub fn check<T>(
        &mut self,
        size: u32,
        shown: impl Display,
        code: impl FnOnce() -> T,
        judge: impl FnOnce(T) -> Result<(), Report>,
    ) -> Result<(), Report> {
        if self.cases < self.purpose.first_case() {
            self.cases += 1;
            return Ok(());
        }
        let shown = shown.to_string();
        self.demands.note_case(&shown, size);
        match &mut self.purpose {
            Purpose::Survey(survey) => {
                let case = Case::new(self.cases, shown, size, &survey.trace(size, code));
                self.send(Message::Case(case));
                self.cases += 1;
            }
            Purpose::Cut(cut) => cut.attempt(&shown, size, || judge(code())),
            Purpose::Count => {
                // The judge has been asked in the run before.
                self.call(&shown, code)?;
                call_limit::check(&shown, self.call_limit)?;
            }
            _ => judge(self.call(shown, code)?)?,
        }
        Ok(())
    }

    /// Runs the student's `code`. Whatever goes wrong until the next call is put down to `shown`.
    ///
    /// Prefer [`Exam::check`], with which the tutor can skip the calls that it does not need.
    ///
    /// # Errors
    ///
    /// If the code panics.
    pub fn call<T>(&mut self, shown: impl Display, code: impl FnOnce() -> T) -> Result<T, Panic> {
        let case = self.start_case(shown.to_string());
        match &mut self.purpose {
            Purpose::Trace(tracing) if case == tracing.case => {
                let (outcome, moves) = tracing.run(code);
                self.send(Message::Traced(moves));
                outcome
            }
            Purpose::Deepest(deepest) if case >= deepest.case => deepest.run(code),
            Purpose::Trial(trial) => trial.fuel.run(code),
            Purpose::Cut(cut) => cut.fuel.run(code),
            _ => panic::catch(code),
        }
    }

    /// Returns the index of the new case. It ends the test if the rest of it is of no interest.
    fn start_case(&mut self, shown: String) -> usize {
        let case = self.cases;
        self.cases += 1;
        self.last_call = shown;
        self.send(Message::Call(self.last_call.clone()));
        if self.purpose.last_case().is_some_and(|last| case > last) {
            std::panic::resume_unwind(Box::new(()));
        }
        case
    }

    /// Says on which towers the next call makes its moves, so that a walkthrough can draw them.
    pub fn on_towers(&mut self, rules: &Rules) {
        match &mut self.purpose {
            Purpose::Trace(tracing) if tracing.case == self.cases => {
                tracing.rules = Some(rules.clone());
            }
            _ => {}
        }
    }

    /// Sets the question to ask if a later call runs out of time, memory or output.
    pub fn ask_at_limit(&mut self, question: impl Display) {
        self.send(Message::LimitQuestion(question.to_string()));
    }

    /// Returns whether a report has to say more than that its case fails.
    pub(super) fn is_looked_into(&self) -> bool {
        matches!(self.purpose, Purpose::Deepest(_))
    }

    /// Returns whether anybody will read a report.
    pub(super) fn has_reader(&self) -> bool {
        !matches!(self.purpose, Purpose::Trial(_) | Purpose::Cut(_))
    }

    pub(super) fn run(&mut self, check: Check) -> Result<(), Box<Failure>> {
        // Calling the student's code outside `Exam::call` must not leave the child hanging.
        let outcome = panic::catch(|| check(self)).unwrap_or_else(|panic| Err(panic.in_test()));
        let case = self.cases.saturating_sub(1);
        let call = self.last_call.clone();
        outcome.map_err(|report| Box::new(Failure { case, call, report, is_crash: false }))
    }

    fn send(&self, message: Message) {
        if let Some(mark) = &self.mark {
            message.send(mark);
        }
    }
}
