//! The practice stands apart from the other exercises: in `list`, in `watch` and in the marks.

use hanoi_testing::course::{read, root, solution, write};
use hanoi_testing::{CourseCopy, Terminal};
use pretty_assertions::assert_eq;

use crate::copy::{for_terminal, refused, stdout, tool};

#[test]
fn list_has_the_practice_in_its_groups_with_a_count_of_its_own() {
    let copy = CourseCopy::with(&["01", "11", "51", "52", "60"]);
    let expected = "\
01-one-disk       not started
11-iterator       not started (optional)

[....] 0 of 2 done

Practice: First steps
51-base-case      not started
52-countdown      not started

Practice: Linked data
60-list-total     not started

[......] 0 of 3 done in the practice
";
    assert_eq!(stdout(&mut tool(&copy.root, "list")), expected);
}

#[test]
#[ignore = "slow: waits for each save to be noticed"]
fn watch_leads_from_a_warm_up_back_to_the_main_path_and_from_22_on_to_the_practice() {
    let copy = CourseCopy::with(&["11", "22", "55", "60"]);
    let solve = |exercise: &str| copy.answer(exercise, &solution(exercise));
    let mut terminal = Terminal::spawn(for_terminal(&copy.root, "watch 55"), (80, 24));
    terminal.expect("(practice: First steps)").expect("0 of 2 done in the practice");
    terminal.expect("error[not-started]");
    solve("55-brackets");
    terminal.expect("Now the main path goes on").expect("your task is to list the words");
    solve("22-gray-code");
    terminal.expect("Now comes practice").expect("Read docs/lesson-5-linked-data.md first");
    assert_eq!(terminal.press("q").exit_code(), 0);
}

#[test]
#[ignore = "slow: builds the libraries for grading twice"]
fn practice_is_graded_only_if_it_is_named() {
    let keep = tempfile::tempdir().unwrap();
    let handout = |name: &str, only: &str| {
        let folder = keep.path().join(name);
        stdout(tool(&root(), &format!("handout --gradescope {only}")).arg(&folder));
        folder
    };
    let course = handout("some", "--only 3,51");
    let student = keep.path().join("student");
    for exercise in ["03-count-moves", "51-base-case"] {
        write(student.join(format!("{exercise}.rs")), &solution(exercise));
    }
    let marks = |only: &str| {
        let mut grade = tool(&course, &format!("grade {only} --csv ../marks.csv"));
        stdout(grade.arg(&student));
        read(keep.path().join("marks.csv"))
    };
    assert!(marks("").contains("student,1,1,,"));
    assert!(marks("--only 3,51").contains("student,1,1,2,,"));
    assert!(read(course.join("run_autograder")).contains("--only 03,51 "));

    let whole = handout("whole", "");
    assert!(whole.join("exercises/70-islands/src/lib.rs").is_file());
    assert!(read(whole.join("run_autograder")).contains(",21,22 "));
    assert!(refused(&mut tool(&handout("one", "--only 51"), "grade exercises")).contains("--only"));
}
