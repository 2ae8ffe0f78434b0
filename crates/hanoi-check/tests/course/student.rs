//! What a student does, and what they are told.

use std::path::PathBuf;
use std::process::Command;

use hanoi_testing::CourseCopy;

/// Saves `source` as the answer, and returns a cargo command for the exercise's folder.
pub fn cargo(copy: &CourseCopy, exercise: &str, source: &str, args: &str) -> Command {
    copy.answer(exercise, source);
    copy.cargo(exercise, args)
}

/// Saves `source` as the answer, and returns the program of its test.
pub fn built_test(copy: &CourseCopy, exercise: &str, source: &str) -> PathBuf {
    let build = cargo(copy, exercise, source, "test --no-run --message-format=json").output();
    let artifacts = hanoi_trace::cargo::artifacts(&String::from_utf8_lossy(&build.unwrap().stdout));
    artifacts.into_iter().find_map(|built| built.test).unwrap()
}

/// Returns the report that `source` gets, or `None` if it passes.
#[track_caller]
pub fn test(copy: &CourseCopy, exercise: &str, source: &str) -> Option<String> {
    report(&mut cargo(copy, exercise, source, "test"))
}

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
