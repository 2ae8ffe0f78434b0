//! Measures the reports on answers whose first line says what should happen.
//!
//! They are model-written and model-labelled, from the exercises' READMEs alone. The tutor was
//! improved on `one-mistake`, `slips`, `ideas` and `practice`. It is only measured on `held-out` and
//! `practice-held-out`, so don't change it to suit those.

use std::path::PathBuf;
use std::sync::Mutex;

use hanoi_testing::course::{self, files, read};
use hanoi_testing::report::Tally;
use hanoi_testing::side_by_side;

use crate::student::test;

fn answers(folder: &str) -> Vec<PathBuf> {
    files(format!("crates/hanoi-check/tests/data/answers/{folder}"))
}

/// Checks the verdicts, and that the lines are right as often as `docs/tutor.md` says.
fn measure(folder: &str, documented: Tally) {
    let tally = Mutex::new(Tally::default());
    side_by_side(answers(folder), |copy, file| {
        let exercise = course::exercise(file.file_name().unwrap().to_str().unwrap());
        let source = read(&file);
        let report = test(copy, &exercise, &source);
        tally.lock().unwrap().add(&source, report);
    });
    let tally = tally.into_inner().unwrap();
    println!("{folder}: {tally:?}");
    tally.assert_as_good_as(&documented);
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line() {
    measure("one-mistake", Tally { faulty_line: 120, other_line: 1, no_line: 7, missed_loops: 0 });
    measure("slips", Tally { faulty_line: 77, other_line: 3, no_line: 8, missed_loops: 0 });
    measure("ideas", Tally { faulty_line: 160, other_line: 4, no_line: 30, missed_loops: 4 });
    measure("practice", Tally { faulty_line: 117, other_line: 11, no_line: 23, missed_loops: 0 });
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line_of_answers_that_were_not_looked_at() {
    measure("held-out", Tally { faulty_line: 69, other_line: 6, no_line: 20, missed_loops: 1 });
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line_of_practice_that_was_not_looked_at() {
    let documented = Tally { faulty_line: 52, other_line: 4, no_line: 14, missed_loops: 0 };
    measure("practice-held-out", documented);
}

#[test]
fn no_held_out_answer_is_also_a_tuned_one() {
    let code = |file: &PathBuf| -> String {
        let text = read(file);
        let lines = text.lines().filter_map(|line| line.split("//").next());
        lines.flat_map(str::split_whitespace).collect()
    };
    let tuned: Vec<String> = ["one-mistake", "slips", "ideas", "practice"]
        .map(answers)
        .concat()
        .iter()
        .map(code)
        .collect();
    for file in ["held-out", "practice-held-out"].map(answers).concat() {
        assert!(!tuned.contains(&code(&file)), "{file:?}");
    }
}
