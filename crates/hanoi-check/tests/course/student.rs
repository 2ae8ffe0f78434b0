//! What a student does, and what they are told.

use std::path::PathBuf;
use std::process::Command;

use hanoi_testing::CourseCopy;
use hanoi_testing::report::report;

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
