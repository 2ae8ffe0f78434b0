//! The handle through which a test calls the student's code.

use std::fmt::Display;
use std::path::Path;

use hanoi_trace::probe::{self, Host};
use hanoi_trace::{Source, Trace};

use super::case::Case;
use super::panic;
use super::process::message::{Failure, Message, Purpose};
use super::puzzle::played::PlayedMoves;
use super::puzzle::rules::Rules;
use crate::Report;
use crate::diagnosis::report::Panic;

/// An exercise's test.
pub(super) type Check = fn(&mut Exam) -> Result<(), Report>;

/// An edit may run this many times as long as the longest case before, and a little more. That is
/// enough for any next case, and soon stops an edit that never ends.
const FUEL_GROWTH: u64 = 300;
const MIN_FUEL: u64 = 2000;
const MAX_FUEL: u64 = 2_000_000;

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
    /// The most fuel that a case has used.
    pub(super) most_fuel: u64,
    pub(super) last_call: String,
    /// The puzzle of the case that is traced.
    pub(super) rules: Option<Rules>,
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
        let is_skipped = match self.purpose {
            Purpose::Survey(sizes) => {
                let mut trace = Trace::default();
                if sizes.is_some_and(|(smallest, largest)| (smallest..=largest).contains(&size)) {
                    probe::start(Host::QuietTest);
                    let _ = panic::catch(code);
                    trace = Trace::read(&probe::finish(), "");
                }
                self.send(Message::Case(Case::new(self.cases, shown.to_string(), size, &trace)));
                self.cases += 1;
                return Ok(());
            }
            Purpose::Trace(case) | Purpose::TrialOf(case) => self.cases < case,
            Purpose::Verdict | Purpose::Trial => false,
        };
        if is_skipped {
            self.cases += 1;
            return Ok(());
        }
        judge(self.call(shown, code)?)
    }

    /// Runs the student's `code`. Whatever goes wrong until the next call is put down to `shown`.
    ///
    /// Prefer [`Exam::check`], with which the tutor can skip the calls that it does not need.
    ///
    /// # Errors
    ///
    /// If the code panics.
    pub fn call<T>(&mut self, shown: impl Display, code: impl FnOnce() -> T) -> Result<T, Panic> {
        let case = self.cases;
        self.cases += 1;
        self.last_call = shown.to_string();
        self.send(Message::Call(self.last_call.clone()));
        match self.purpose {
            Purpose::Trace(wanted) | Purpose::TrialOf(wanted) if case > wanted => {
                // The rest of the test is of no interest.
                std::panic::resume_unwind(Box::new(()))
            }
            Purpose::Trace(wanted) if case == wanted => {
                probe::start(Host::Test);
                let outcome = panic::catch(code);
                let log = probe::finish();
                let moves = self.rules.as_ref().and_then(|rules| {
                    let source = Source::read(Path::new("src")).ok()?;
                    Some(PlayedMoves::new(rules, &Trace::read(&log, ""), &source))
                });
                self.send(Message::Traced(moves));
                outcome
            }
            Purpose::Trial | Purpose::TrialOf(_) => {
                let fuel = MAX_FUEL.min(MIN_FUEL + FUEL_GROWTH * self.most_fuel);
                probe::refuel(fuel);
                let outcome = panic::catch(code);
                if outcome.is_ok() {
                    self.most_fuel = self.most_fuel.max(fuel - probe::refuel(fuel));
                }
                outcome
            }
            Purpose::Verdict | Purpose::Survey(_) | Purpose::Trace(_) => panic::catch(code),
        }
    }

    /// Says on which towers the next call makes its moves, so that a walkthrough can draw them.
    pub fn on_towers(&mut self, rules: &Rules) {
        if self.purpose == Purpose::Trace(self.cases) {
            self.rules = Some(rules.clone());
        }
    }

    /// Sets the question to ask if a later call runs out of time, memory or output.
    pub fn ask_at_limit(&mut self, question: impl Display) {
        self.send(Message::LimitQuestion(question.to_string()));
    }

    pub(super) fn run(&mut self, check: Check) -> Result<(), Box<Failure>> {
        // Calling the student's code outside `Exam::call` must not leave the child hanging.
        let outcome = panic::catch(|| check(self)).unwrap_or_else(|panic| Err(panic.in_test()));
        let case = self.cases.saturating_sub(1);
        let call = self.last_call.clone();
        outcome.map_err(|report| Box::new(Failure { case, call, report, is_crash: false }))
    }

    pub(super) fn send(&self, message: Message) {
        if let Some(mark) = &self.mark {
            message.send(mark);
        }
    }
}
