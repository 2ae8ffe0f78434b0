//! Measures the reports on answers to exercises that `add` has made.
//!
//! The exercises and the answers are model-written, and model-labelled. The tutor was improved on
//! `tuned`. It is only measured on `held-out`, whose answers were written from the READMEs and the
//! stubs alone, so don't change it to suit those.

use hanoi_testing::course::{files, read, root};
use hanoi_testing::report::Tally;

use crate::add::{course, test};
use crate::copy::{stdout, tool};

fn measure(set: &str, documented: Tally) {
    let copy = course();
    let folder = root().join("crates/hanoi-course/tests/data/one-file").join(set);
    let exercises = files(&folder).into_iter().filter(|file| file.parent() == Some(&folder));
    let mut tally = Tally::default();
    for (file, number) in exercises.zip(23..) {
        stdout(tool(&copy.root, "add").arg(&file));
        let exercise = format!("{number}-{}", file.file_stem().unwrap().to_string_lossy());
        for answer in files(file.with_extension("")).iter().map(read) {
            tally.add(&answer, test(&copy, &exercise, &answer));
        }
    }
    println!("{set}: {tally:?}");
    tally.assert_as_good_as(&documented);
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line() {
    measure("tuned", Tally { faulty_line: 179, other_line: 11, no_line: 30, missed_loops: 0 });
}

#[test]
#[ignore = "slow: runs `cargo test` on each answer"]
fn reports_point_at_the_faulty_line_of_answers_that_were_not_looked_at() {
    measure("held-out", Tally { faulty_line: 38, other_line: 6, no_line: 16, missed_loops: 0 });
}
