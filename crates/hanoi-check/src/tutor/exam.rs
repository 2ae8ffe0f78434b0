//! The handle through which a test calls the student's code.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::Path;

use hanoi_trace::probe::{self, Host};
use hanoi_trace::{Source, Trace};

use super::case::Case;
use super::demand::{Demand, Effect, function_of};
use super::panic;
use super::process::message::{Failure, Message, Purpose};
use super::puzzle::played::PlayedMoves;
use super::puzzle::rules::Rules;
use super::smaller_call::SmallerCall;
use crate::Report;
use crate::diagnosis::report::Panic;

/// An exercise's test.
pub(super) type Check = fn(&mut Exam) -> Result<(), Report>;

/// An edit may run this many times as long as the longest case before, and a little more. That is
/// enough for any next case, and soon stops an edit that never ends.
const FUEL_GROWTH: u64 = 300;
const MIN_FUEL: u64 = 2000;
const MAX_FUEL: u64 = 2_000_000;

/// To reach a case takes about as long as so many steps of the student's code.
const STEPS_TO_A_CASE: u64 = 40;

/// At most so many of the student's own calls are judged.
const MAX_SMALLER_CALLS: usize = 100;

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
    /// All the fuel that has been used, and some for each case.
    pub(super) steps: u64,
    pub(super) last_call: String,
    /// The puzzle of the case that is traced.
    pub(super) rules: Option<Rules>,
    /// The log of the deepest call that is known to go wrong.
    pub(super) log: Option<String>,
    /// For each function, the size of its largest case so far.
    pub(super) largest: HashMap<String, u32>,
    pub(super) demands: Vec<Demand>,
    /// The recursion that is cut off, and what that has done so far.
    pub(super) cut: Option<Demand>,
    pub(super) effect: Effect,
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
        if matches!(self.purpose, Purpose::Verdict | Purpose::Survey(_)) {
            let largest = self.largest.entry(function_of(&shown.to_string()).into()).or_default();
            *largest = size.max(*largest);
        }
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
            Purpose::Cut => {
                if self.cut.as_ref().is_some_and(|cut| cut.is_tried_on(&shown.to_string(), size)) {
                    self.try_cut(code, judge);
                }
                return Ok(());
            }
            Purpose::Trace(case) | Purpose::Deepest(case) | Purpose::TrialOf(case) => {
                self.cases < case
            }
            Purpose::Verdict | Purpose::Trial => false,
        };
        self.steps += STEPS_TO_A_CASE;
        if is_skipped {
            self.cases += 1;
            return Ok(());
        }
        judge(self.call(shown, code)?)
    }

    fn try_cut<T>(
        &mut self,
        code: impl FnOnce() -> T,
        judge: impl FnOnce(T) -> Result<(), Report>,
    ) {
        if self.effect == Effect::GoesWrong {
            return;
        }
        probe::refuel(MAX_FUEL);
        let outcome = panic::catch(|| judge(code()));
        if probe::was_cut() {
            let is_right = matches!(outcome, Ok(Ok(())));
            self.effect = if is_right { Effect::StillRight } else { Effect::GoesWrong };
        } else if outcome.is_ok() && self.effect == Effect::Unknown {
            self.effect = Effect::NothingCut;
        }
    }

    /// Returns `outcome`, or the report of a smaller call that has gone wrong on the way to it.
    ///
    /// The student's code may call itself with inputs that the test does not have. `check` makes
    /// such a call again, as the test would. It returns `None` for a call that the task promises
    /// nothing of, such as a helper's. This never changes the verdict.
    ///
    /// ```
    /// # use hanoi_check::{Report, tutor::Exam};
    /// # fn double(n: u32) -> u32 { 2 * n }
    /// fn check(exam: &mut Exam, n: u32) -> Result<(), Report> {
    ///     let outcome = exam.check_value(n, format!("double({n})"), || double(n), n + n);
    ///     exam.or_smaller_call(outcome, |exam, call| {
    ///         Some(check(exam, call.of("double")?.argument(0)?))
    ///     })
    /// }
    /// # assert!(check(&mut Exam::default(), 3).is_ok());
    /// ```
    ///
    /// # Errors
    ///
    /// If `outcome` is one.
    pub fn or_smaller_call(
        &mut self,
        outcome: Result<(), Report>,
        check: impl Fn(&mut Exam, &SmallerCall) -> Option<Result<(), Report>>,
    ) -> Result<(), Report> {
        let (Err(_), Purpose::Deepest(first_case)) = (&outcome, self.purpose) else {
            return outcome;
        };
        let log = self.log.clone().unwrap_or_default();
        let call = self.last_call.clone();
        let made = SmallerCall::all_in(&log);
        let mut waiting: Vec<&SmallerCall> = made.iter().rev().collect();
        while let Some(smaller) =
            waiting.pop().filter(|_| self.cases < first_case + MAX_SMALLER_CALLS)
        {
            match check(self, smaller) {
                Some(Err(report)) => return Err(report),
                Some(Ok(())) => {}
                None => waiting.extend(smaller.inner.iter().rev()),
            }
        }
        self.log = Some(log);
        self.last_call = call;
        outcome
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
            Purpose::Deepest(wanted) if case >= wanted => {
                probe::start(Host::QuietTest);
                let outcome = panic::catch(code);
                self.log = Some(probe::finish());
                outcome
            }
            Purpose::Trial | Purpose::TrialOf(_) | Purpose::Cut => {
                let fuel = MAX_FUEL.min(MIN_FUEL + FUEL_GROWTH * self.most_fuel);
                probe::refuel(fuel);
                let outcome = panic::catch(code);
                let used = fuel - probe::refuel(fuel);
                self.steps += used;
                if outcome.is_ok() {
                    self.most_fuel = self.most_fuel.max(used);
                }
                outcome
            }
            _ => panic::catch(code),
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

    /// Returns whether a report has to say more than that its case fails.
    pub(super) fn is_looked_into(&self) -> bool {
        matches!(self.purpose, Purpose::Deepest(_))
    }

    pub(super) fn run(&mut self, check: Check) -> Result<(), Box<Failure>> {
        // Calling the student's code outside `Exam::call` must not leave the child hanging.
        let outcome = panic::catch(|| check(self)).unwrap_or_else(|panic| Err(panic.in_test()));
        for demand in &mut self.demands {
            demand.largest = self.largest.get(&demand.function).copied();
        }
        self.demands.iter().for_each(|demand| self.send(Message::Demand(demand.clone())));
        if let Some(log) = self.log.take() {
            self.send(Message::Log(log));
        }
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
