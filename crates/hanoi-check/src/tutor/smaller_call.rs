//! The calls that the student's code has made, for a test to judge as it judges its own.

use std::path::Path;

use hanoi_trace::{Call, Source, Trace};

use super::exam::Exam;
use super::purpose::{Deepest, Purpose};
use super::recorded::data::Data;
use crate::Report;

/// At most so many of the student's own calls are judged.
const MAX_SMALLER_CALLS: usize = 100;

/// A call that the student's code has made, and that has returned.
#[derive(Debug)]
pub struct SmallerCall<'a>(pub(super) &'a Call<'a>);

impl SmallerCall<'_> {
    /// Returns `None` unless this is a call of that `function`.
    pub fn of(&self, function: &str) -> Option<&Self> {
        (self.0.function.name() == function).then_some(self)
    }

    /// Returns an argument, counting from 0, as it was when the call started. It can be a number, a
    /// character, a text, or a tuple or a collection of those. A long one gives `None`.
    pub fn argument<T: Data<()>>(&self, index: usize) -> Option<T> {
        T::read(self.0.arguments.get(index)?.value?.target())
    }
}

impl Exam {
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
        check: impl Fn(&mut Exam, &SmallerCall<'_>) -> Option<Result<(), Report>>,
    ) -> Result<(), Report> {
        if outcome.is_err() {
            self.check_smaller_calls(&check)?;
        }
        outcome
    }

    fn check_smaller_calls(&mut self, check: &SmallerCheck<'_>) -> Result<(), Report> {
        let Purpose::Deepest(Deepest { case, log: Some(log) }) = &self.purpose else {
            return Ok(());
        };
        let as_it_was = Deepest { case: *case, log: Some(log.clone()) };
        let last_call = self.last_call.clone();
        let Ok(source) = Source::read(Path::new("src")) else { return Ok(()) };
        let trace = Trace::read(log, "");
        // A run that the probes have ended is wrong only for that reason.
        let calls = if trace.stop.is_some() { Vec::new() } else { Call::all(&trace, &source) };

        let roots = calls.iter().filter(|call| call.parent.is_none());
        let mut waiting: Vec<usize> = roots.flat_map(|root| root.children.clone()).rev().collect();
        while let Some(index) = waiting.pop() {
            let call = &calls[index];
            if !call.returned || self.cases >= as_it_was.case + MAX_SMALLER_CALLS {
                continue;
            }
            match check(self, &SmallerCall(call)) {
                Some(outcome) => outcome?,
                None => waiting.extend(call.children.iter().rev()),
            }
        }
        self.purpose = Purpose::Deepest(as_it_was);
        self.last_call = last_call;
        Ok(())
    }
}

type SmallerCheck<'a> = dyn Fn(&mut Exam, &SmallerCall<'_>) -> Option<Result<(), Report>> + 'a;
