//! How an answer did, as read from what its test printed.

use crate::job::Finished;

/// The finding for an answer that is still the stub.
pub const NOT_STARTED: &str = "not-started";

pub const MISSING: &str = "missing";
pub const SEVERAL_COPIES: &str = "several copies";
pub const UNREADABLE: &str = "unreadable";
pub const DOES_NOT_COMPILE: &str = "does not compile";
pub const COMPILER_TIME: &str = "compiler ran out of time";

/// The findings that come from no test.
pub const OTHER_FINDINGS: [&str; 5] =
    [MISSING, SEVERAL_COPIES, UNREADABLE, DOES_NOT_COMPILE, COMPILER_TIME];

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub passed: bool,
    /// The name of the error, or of a warning if it passed. A few words, such as `first-call`.
    pub finding: Option<String>,
    /// All that the test had to say. It may have colour codes.
    pub report: String,
    /// Whether it failed in a way that could just as well be the machine's fault.
    pub is_doubtful: bool,
    pub compiler_warnings: Vec<CompilerWarning>,
}

#[derive(Clone, Debug)]
pub struct CompilerWarning {
    /// One line.
    pub brief: String,
    /// As the compiler prints it.
    pub whole: String,
}

impl Outcome {
    pub fn failed(finding: &str, report: impl Into<String>) -> Outcome {
        Outcome { finding: Some(finding.to_string()), report: report.into(), ..Outcome::default() }
    }

    pub fn doubtful(finding: &str, report: impl Into<String>) -> Outcome {
        Outcome { is_doubtful: true, ..Outcome::failed(finding, report) }
    }

    pub fn is(&self, finding: &str) -> bool {
        self.finding.as_deref() == Some(finding)
    }

    pub fn untouched() -> Outcome {
        Outcome::failed(NOT_STARTED, "src/lib.rs is as it was handed out.")
    }

    /// Returns the report without the command that walks through it.
    pub fn report_without_command(&self) -> String {
        let plain = |line: &str| anstream::adapter::strip_str(line).to_string();
        let is_kept =
            |line: &&str| !plain(line).starts_with("look:") && !line.starts_with("cargo run");
        self.report.lines().filter(is_kept).collect::<Vec<&str>>().join("\n")
    }

    /// A pass has to be stated in so many words. A test that ends in any other way has failed.
    pub fn of_test(test: &Finished) -> Outcome {
        let result =
            test.stdout.lines().rev().find_map(|line| line.strip_prefix("test result: ok. "));
        // Warnings and notes are on stderr, where the test harness does not hide them.
        let remarks = test.stderr.trim_end();
        if test.succeeded == Some(true) && result.is_some_and(|counts| !counts.starts_with("0 ")) {
            let finding = name_after("warning[", remarks).map(str::to_string);
            return Outcome { passed: true, finding, report: remarks.into(), ..Outcome::default() };
        }
        let captured = test.stdout.split_once(" stdout ----\n").map(|(_, rest)| rest);
        let Some((report, _)) = captured.and_then(|rest| rest.rsplit_once("\nfailures:\n")) else {
            return Outcome::doubtful("no-result", "The test ended without a result.");
        };
        let report = format!("{}\n{remarks}", report.trim_end());
        match name_after("error[", &report) {
            Some(finding) => Outcome::failed(finding, report.trim_end()),
            None => Outcome::doubtful("no-result", report.trim_end()),
        }
    }
}

fn name_after<'a>(start: &str, text: &'a str) -> Option<&'a str> {
    let (_, rest) = text.split_once(start)?;
    rest.split_once(']').map(|(name, _)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_stated_pass_with_a_clean_exit_is_a_pass() {
        let pass = "test result: ok. 1 passed; 0 failed\n";
        for (succeeded, stdout, finding) in [
            (Some(true), pass, None),
            (Some(true), "running 1 test\n", Some("no-result")),
            (Some(true), "test result: ok. 0 passed; 0 failed\n", Some("no-result")),
            (Some(false), pass, Some("no-result")),
            (None, pass, Some("no-result")),
            (Some(false), "---- it stdout ----\nerror[format]: no\n\nfailures:\n", Some("format")),
        ] {
            let test = Finished { succeeded, stdout: stdout.to_string(), stderr: String::new() };
            let outcome = Outcome::of_test(&test);
            assert_eq!(outcome.finding.as_deref(), finding, "{stdout}");
            assert_eq!(outcome.passed, finding.is_none());
        }
    }
}
