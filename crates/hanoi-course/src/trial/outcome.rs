//! How an answer did.

use std::fmt;

use hanoi_check::Mistake;
use hanoi_check::tutor::exchange::Reply;
use hanoi_trace::cargo::Diagnostic;

/// Why an answer has failed, or has no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finding {
    Mistake(Mistake),
    Missing,
    SeveralCopies,
    Unreadable,
    UnknownStudent,
    DoesNotCompile,
    CompilerTime,
    NotChecked,
}

/// The findings that come from no test, with their names.
const NAMES: [(Finding, &str); 7] = [
    (Finding::Missing, "missing"),
    (Finding::SeveralCopies, "several copies"),
    (Finding::Unreadable, "unreadable"),
    (Finding::UnknownStudent, "unknown student"),
    (Finding::DoesNotCompile, "does not compile"),
    (Finding::CompilerTime, "compiler ran out of time"),
    (Finding::NotChecked, "not checked"),
];

impl Finding {
    /// Whether it says that the student, the answer or the verdict is not certain.
    pub fn is_doubt(self) -> bool {
        !matches!(
            self,
            Finding::Mistake(_)
                | Finding::Missing
                | Finding::DoesNotCompile
                | Finding::CompilerTime
        )
    }

    /// A name of several words may have hyphens between them.
    pub fn from_name(name: &str) -> Option<Finding> {
        let other = NAMES.into_iter().find(|&(_, known)| known == name.replace('-', " "));
        other.map(|(finding, _)| finding).or(Mistake::from_name(name).map(Finding::Mistake))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Finding::Mistake(mistake) => f.write_str(mistake.name()),
            _ => f.write_str(
                NAMES.iter().find(|(finding, _)| finding == self).map_or("", |(_, name)| name),
            ),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// `None` for a pass.
    pub finding: Option<Finding>,
    /// All that the test had to say. It may have colour codes.
    pub report: String,
    /// Whether it rests on a fault that could be the machine's or the test's. Even a pass can.
    pub is_doubtful: bool,
    /// Whether it met a time limit, which on a less busy machine it might not.
    pub ran_out_of_time: bool,
    pub compiler_warnings: Vec<Diagnostic>,
}

impl Outcome {
    pub fn failed(finding: Finding, report: impl Into<String>) -> Outcome {
        Outcome { finding: Some(finding), report: report.into(), ..Outcome::default() }
    }

    pub fn doubtful(finding: Finding, report: impl Into<String>) -> Outcome {
        Outcome { is_doubtful: true, ..Outcome::failed(finding, report) }
    }

    pub fn out_of_time(finding: Finding, report: impl Into<String>) -> Outcome {
        Outcome { ran_out_of_time: true, ..Outcome::failed(finding, report) }
    }

    pub fn passed(&self) -> bool {
        self.finding.is_none()
    }

    pub fn untouched() -> Outcome {
        Outcome::failed(
            Finding::Mistake(Mistake::NotStarted),
            "src/lib.rs is as it was handed out.",
        )
    }

    /// A pass has to be stated, by a test that has then `succeeded`. Any other end is a failure.
    pub fn of_test(reply: Option<Reply>, succeeded: bool) -> Outcome {
        let no_result = Finding::Mistake(Mistake::NoResult);
        match reply {
            Some(Reply::Passed(report)) if succeeded => Outcome { report, ..Outcome::default() },
            Some(Reply::Unchecked(report)) if succeeded => {
                Outcome { report, is_doubtful: true, ..Outcome::default() }
            }
            Some(Reply::Failed(mistake, report)) => {
                Outcome::failed(Finding::Mistake(mistake), report)
            }
            Some(Reply::OutOfTime(mistake, report)) => {
                Outcome::out_of_time(Finding::Mistake(mistake), report)
            }
            Some(Reply::Trouble(problem)) => Outcome::doubtful(no_result, problem),
            _ => Outcome::doubtful(no_result, "The test ended without a result."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stated_pass_with_a_clean_exit_is_a_pass() {
        let pass = || Some(Reply::Passed(String::new()));
        let failure = Reply::Failed(Mistake::Format, "error[panic] test result: ok".to_string());
        for (reply, succeeded, finding) in [
            (pass(), true, None),
            (Some(Reply::Unchecked(String::new())), true, None),
            (pass(), false, Some(Mistake::NoResult)),
            (None, true, Some(Mistake::NoResult)),
            (Some(Reply::Trouble(String::new())), true, Some(Mistake::NoResult)),
            (Some(failure), true, Some(Mistake::Format)),
        ] {
            let outcome = Outcome::of_test(reply, succeeded);
            assert_eq!(outcome.finding, finding.map(Finding::Mistake));
        }
    }
}
