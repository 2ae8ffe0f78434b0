//! Measures the reports on answers whose first line says what should happen.
//!
//! They are model-written and model-labelled, from the exercises' READMEs alone. The tutor was
//! improved on `answers`. It is only measured on `held-out`, so don't mend it to suit those.

use std::path::PathBuf;
use std::sync::Mutex;

use hanoi_testing::course::{self, files, read};
use hanoi_testing::side_by_side;

use crate::student::{cargo, first_line, test};

/// How often the first `-->` of a report was where.
#[derive(Debug, Default)]
struct Tally {
    faulty_line: usize,
    other_line: usize,
    no_line: usize,
}

fn answers(folder: &str) -> Vec<PathBuf> {
    files(format!("crates/hanoi-check/tests/{folder}"))
}

/// Checks every verdict and warning, and that the lines are right as often as `docs/tutor.md` says.
fn measure(folder: &str, documented: Tally) {
    let tally = Mutex::new(Tally::default());
    side_by_side(answers(folder), |copy, file| {
        let exercise = course::exercise(file.file_name().unwrap().to_str().unwrap());
        let source = read(&file);
        let label = source.lines().next().unwrap().strip_prefix("// expect: ").unwrap();

        let Some(lines) = label.strip_prefix("fail at ") else {
            let output = cargo(copy, &exercise, &source, "test").output().unwrap();
            let is_warned =
                String::from_utf8_lossy(&output.stderr).contains("warning[no-recursion]");
            assert!(output.status.success(), "{file:?}");
            assert_eq!(is_warned, label.starts_with("warning"), "{file:?}");
            return;
        };
        let (lines, _cause) = lines.split_once(':').unwrap();
        let faulty: Vec<usize> = lines.split(", ").map(|line| line.parse().unwrap()).collect();
        let report = test(copy, &exercise, &source).unwrap_or_else(|| panic!("{file:?} passed"));
        let mut tally = tally.lock().unwrap();
        match first_line(&report) {
            Some(line) if faulty.contains(&line) => tally.faulty_line += 1,
            Some(_) => tally.other_line += 1,
            None => tally.no_line += 1,
        }
    });
    let tally = tally.into_inner().unwrap();
    println!("{folder}: {tally:?}");
    let count = |tally: &Tally| tally.faulty_line + tally.other_line + tally.no_line;
    assert_eq!(count(&tally), count(&documented));
    assert!(tally.faulty_line >= documented.faulty_line, "{tally:?}");
    assert!(tally.other_line <= documented.other_line, "{tally:?}");
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line() {
    measure("answers", Tally { faulty_line: 120, other_line: 1, no_line: 7 });
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line_of_answers_that_were_not_looked_at() {
    measure("held-out", Tally { faulty_line: 74, other_line: 3, no_line: 11 });
}

#[test]
fn no_held_out_answer_is_also_a_tuned_one() {
    let code = |file: &PathBuf| -> String {
        let text = read(file);
        let lines = text.lines().filter_map(|line| line.split("//").next());
        lines.flat_map(str::split_whitespace).collect()
    };
    let tuned: Vec<String> = answers("answers").iter().map(code).collect();
    for file in answers("held-out") {
        assert!(!tuned.contains(&code(&file)), "{file:?}");
    }
}
