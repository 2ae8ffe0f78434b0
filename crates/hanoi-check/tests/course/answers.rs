//! Measures the reports on answers whose first line says what should happen.
//!
//! They are model-written and model-labelled, from the exercises' READMEs alone. The tutor was
//! improved on `answers`. It is only measured on `held-out`, so don't mend it to suit those.

use hanoi_testing::course::{exercises, files, read};

use crate::student::{Student, first_line};

/// How often the first `-->` of a report was where.
#[derive(Debug, Default)]
struct Tally {
    faulty_line: usize,
    other_line: usize,
    no_line: usize,
}

/// Checks every verdict and warning, and that the lines are right often enough.
fn measure(folder: &str) {
    let student = Student::new();
    let mut tally = Tally::default();
    for file in files(format!("crates/hanoi-check/tests/{folder}")) {
        let number = &file.file_name().unwrap().to_str().unwrap()[..2];
        let exercise = exercises().into_iter().find(|name| name.starts_with(number)).unwrap();
        let source = read(&file);
        let label = source.lines().next().unwrap().strip_prefix("// expect: ").unwrap();

        let Some(lines) = label.strip_prefix("fail at ") else {
            let output = student.cargo(&exercise, &source, "test").output().unwrap();
            let is_warned =
                String::from_utf8_lossy(&output.stderr).contains("warning[no-recursion]");
            assert!(output.status.success(), "{file:?}");
            assert_eq!(is_warned, label.starts_with("warning"), "{file:?}");
            continue;
        };
        let (lines, _cause) = lines.split_once(':').unwrap();
        let faulty: Vec<usize> = lines.split(", ").map(|line| line.parse().unwrap()).collect();
        let report = student.test(&exercise, &source).unwrap_or_else(|| panic!("{file:?} passed"));
        match first_line(&report) {
            Some(line) if faulty.contains(&line) => tally.faulty_line += 1,
            Some(_) => tally.other_line += 1,
            None => tally.no_line += 1,
        }
    }
    println!("{folder}: {tally:?}");
    let wrong_answers = tally.faulty_line + tally.other_line + tally.no_line;
    assert!(wrong_answers > 90);
    assert!(100 * tally.faulty_line >= 75 * wrong_answers, "{tally:?}");
    assert!(100 * tally.other_line <= 5 * wrong_answers, "{tally:?}");
}

#[test]
#[ignore = "slow: runs `cargo test` on each of 166 answers"]
fn reports_point_at_the_faulty_line() {
    measure("answers");
}

#[test]
#[ignore = "slow: runs `cargo test` on each of 112 answers"]
fn reports_point_at_the_faulty_line_of_answers_that_were_not_looked_at() {
    measure("held-out");
}
