//! The report that an exercise's test prints, and how often it points at the right line.

use std::process::Command;

/// Runs a `cargo test`. Returns `None` if it passes, and else its report, which must fit a screen.
#[track_caller]
pub fn report(command: &mut Command) -> Option<String> {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if output.status.success() {
        assert!(stdout.contains("test result: ok. 1 passed"), "{stdout}");
        assert!(!stderr.contains("recursion was not"), "{stderr}");
        return None;
    }
    assert!(stdout.contains("test result: FAILED. 0 passed; 1 failed"), "{stdout}{stderr}");
    let report =
        stdout.split_once(" stdout ----\n").unwrap().1.split_once("\nfailures:").unwrap().0;
    let report = report.trim_end();
    assert!(report.lines().count() <= 24, "{report}");
    // A command is never folded, so that it can be copied.
    let fits = |line: &str| line.chars().count() <= 80 || line.starts_with("cargo run");
    assert!(report.lines().all(fits), "{report}");
    Some(report.to_string())
}

/// Fails unless there is a report of the mistake `name`, which has this `phrase`.
#[track_caller]
pub fn assert_says(report: Option<String>, name: &str, phrase: &str) {
    let report = report.unwrap_or_else(|| panic!("it passed, where error[{name}] was due"));
    let flowing = report.split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(report.starts_with(&format!("error[{name}]")), "no error[{name}] in:\n{report}");
    assert!(flowing.contains(phrase), "no {phrase:?} in:\n{report}");
}

/// Returns the line that a report's first `-->` points at.
pub fn first_line(report: &str) -> Option<usize> {
    let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> "))?;
    place.split(':').nth(1)?.parse().ok()
}

/// How often the first `-->` of a report was where.
#[derive(Debug, Default)]
pub struct Tally {
    /// At a line that the answer's label names.
    pub faulty_line: usize,
    /// At another.
    pub other_line: usize,
    /// There was none.
    pub no_line: usize,
    /// Answers that are labelled as no recursion, and pass.
    pub missed_loops: usize,
}

impl Tally {
    /// Counts an answer whose first line says what should happen. Fails if its verdict is wrong.
    #[track_caller]
    pub fn add(&mut self, answer: &str, report: Option<String>) {
        let label = answer.lines().next().unwrap().strip_prefix("// expect: ").unwrap();
        let Some(lines) = label.strip_prefix("fail at ") else {
            match (label, report) {
                ("pass", report) => assert_eq!(report, None, "{answer}"),
                (_, None) => self.missed_loops += 1,
                (_, Some(report)) => assert!(report.starts_with(label), "{answer}{report}"),
            }
            return;
        };
        let (lines, _cause) = lines.split_once(':').unwrap();
        let faulty: Vec<usize> = lines.split(", ").map(|line| line.parse().unwrap()).collect();
        match first_line(&report.unwrap_or_else(|| panic!("this passed:\n{answer}"))) {
            Some(line) if faulty.contains(&line) => self.faulty_line += 1,
            Some(_) => self.other_line += 1,
            None => self.no_line += 1,
        }
    }

    /// Fails unless the lines are right as often as `docs/tutor.md` says.
    #[track_caller]
    pub fn assert_as_good_as(&self, documented: &Tally) {
        let count = |tally: &Tally| tally.faulty_line + tally.other_line + tally.no_line;
        assert_eq!(count(self), count(documented));
        assert!(self.faulty_line >= documented.faulty_line, "{self:?}");
        assert!(self.other_line <= documented.other_line, "{self:?}");
        assert!(self.missed_loops <= documented.missed_loops, "{self:?}");
    }
}
