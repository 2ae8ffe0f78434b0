//! Makes the recorded calls again, with the student's code.

use std::sync::OnceLock;

use hanoi_trace::DebugValue;

use super::function::{Function, list_of};
use super::judge;
use super::row::Row;
use crate::Report;
use crate::tutor::exam::Exam;
use crate::tutor::smaller_call::SmallerCall;

const DAMAGED: &str = "the test's own file has been changed; get it again from your instructor";

/// The calls that a solution has made, smallest first.
///
/// A search for a repair runs the test hundreds of times, so each is read only once.
pub struct Recorded {
    functions: &'static [Function],
    text: &'static str,
    calls: OnceLock<Vec<Call>>,
}

struct Call {
    row: Row,
    arguments: OnceLock<DebugValue>,
}

impl Recorded {
    /// `text` has a call of one of the `functions` on each line.
    pub const fn new(functions: &'static [Function], text: &'static str) -> Recorded {
        Recorded { functions, text, calls: OnceLock::new() }
    }

    /// Checks each case.
    ///
    /// # Errors
    ///
    /// A report for the first that goes wrong.
    ///
    /// # Panics
    ///
    /// If the text is not as `hanoi-course add` wrote it.
    pub fn check(&self, exam: &mut Exam) -> Result<(), Report> {
        exam.demands.need_all_cases = true;
        let mut cases = self.calls().iter().filter(|call| call.row.size.is_some());
        cases.try_for_each(|case| self.check_call(exam, case))
    }

    fn calls(&self) -> &[Call] {
        let read = |line: &str| {
            let row = Row::read(line, self.functions).expect(DAMAGED);
            Call { row, arguments: OnceLock::new() }
        };
        self.calls.get_or_init(|| self.text.trim().lines().map(read).collect())
    }

    fn check_call(&self, exam: &mut Exam, call: &Call) -> Result<(), Report> {
        let Call { row, arguments } = call;
        let is_read = exam.has_reader();
        let code =
            || (row.function.call)(arguments.get_or_init(|| list_of(&row.arguments)).value());
        let judge = |yours: Option<Vec<String>>| judge::judge(row, &yours.expect(DAMAGED), is_read);
        let outcome = exam.check(row.size.unwrap_or(0), row.shown(), code, judge);
        let outcome = outcome.map_err(|mut report| {
            let recurses = |other: &Call| {
                other.row.function.path == row.function.path && other.row.size > Some(1)
            };
            report.evidence.is_base_case = row.size == Some(0) && self.calls().iter().any(recurses);
            report
        });
        exam.or_smaller_call(outcome, |exam, smaller| {
            Some(self.check_call(exam, self.look_up(smaller)?))
        })
    }

    /// Returns `None` unless the solution has made this call too.
    fn look_up(&self, SmallerCall(made): &SmallerCall<'_>) -> Option<&Call> {
        let path = made.function.path();
        let function = self.functions.iter().find(|function| function.path == path)?;
        let mut arguments = Vec::new();
        for (parameter, argument) in function.parameters.iter().zip(&made.arguments) {
            arguments.push((parameter.rewrite)(argument.value?)?);
        }
        let is_same = |row: &Row| row.function.path == path && row.arguments == arguments;
        self.calls().iter().find(|call| is_same(&call.row))
    }
}
