//! `grade`, on folders, and in Gradescope's layout.

use std::fs::File;
use std::time::SystemTime;

use hanoi_testing::course::{self, read, solution, write};
use pretty_assertions::assert_eq;

use crate::copy::{handout, refused, snapshot, stdout, tool};

const STRING: &str = "04-string";
const TOWERS: &str = "08-by-reference";

/// The compiler never finishes this.
const HANG: &str = "#![allow(long_running_const_eval)] const _: () = loop {};";

fn with_body(body: &str) -> String {
    format!("pub fn hanoi(_: u32, _: u8, _: u8, _: u8) -> String {{ {body} }}")
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn class_is_graded_by_the_instructors_tests_and_left_unchanged() {
    let class = tempfile::tempdir().unwrap();
    let hand_in = |path: &str, text: &str| {
        let path = class.path().join(path);
        write(&path, text);
        // Older than any build, as after unpacking a zip file.
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(SystemTime::UNIX_EPOCH)
            .unwrap();
    };
    let (string, towers) = (solution(STRING), solution(TOWERS));
    hand_in("right/exercises/04-string/src/lib.rs", "mod mine; pub use mine::hanoi;");
    hand_in("right/exercises/04-string/src/mine.rs", &string);
    hand_in("right/exercises/04-string/src/main.rs", "not graded");
    hand_in("right/exercises/08-by-reference/src/lib.rs", &towers);
    hand_in("no module/04-string/src/lib.rs", "mod mine; pub use mine::hanoi;");
    hand_in("no module/08-by-reference/src/lib.rs", &towers);
    hand_in("partly/exercises/04-string/src/lib.rs", &string.replace("fr, h, to", "fr, to, h"));
    hand_in(
        "partly/exercises/08-by-reference/src/lib.rs",
        &read("exercises/08-by-reference/.stub.rs"),
    );
    hand_in("partly/solutions/08-by-reference/src/lib.rs", &towers);
    hand_in("loops/04-string/src/lib.rs", &with_body("loop {}"));
    hand_in("exits/04-string/src/lib.rs", &with_body("std::process::exit(0)"));
    hand_in("edited/04-string/src/lib.rs", &with_body("String::new()"));
    hand_in("edited/04-string/tests/string.rs", "#[test] fn passes() {}");
    hand_in("edited/04-string/Cargo.toml", "[package]\nname = 'ex04-string'\nautotests = false");
    hand_in(
        "élève sous Windows/zip/exercises/04-string/src/lib.rs",
        &format!("\u{feff}{string}").replace('\n', "\r\n"),
    );
    hand_in("=1+1/08-by-reference/src/lib.rs", "pub use hanoi_towers::hanoi;");
    hand_in("huge/04-string/src/lib.rs", &(string + &" ".repeat(1 << 20)));
    hand_in("twice/old/04-string/src/lib.rs", "// old");
    hand_in("twice/new/04-string/src/lib.rs", "");
    let before = snapshot(class.path());

    let names = [
        "right",
        "no module",
        "partly",
        "loops",
        "exits",
        "edited",
        "élève sous Windows",
        "=1+1",
        "huge",
        "twice",
    ];
    let csv = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut command = tool(&course::root(), "grade --only 8,4 --csv");
    command.arg(&csv).args(names.map(|name| class.path().join(name))).env("HANOI_TIME_LIMIT", "3");
    let table = stdout(&mut command);

    let expected = "\
submission,04-string,08-by-reference,total,id,findings,late
right,1,1,2,,,
no module,0,1,1,,04: does not compile,
partly,0,0,0,,04: first-call; 08: not-started,
loops,0,0,0,,04: endless-loop; 08: missing,
exits,0,0,0,,04: no-result; 08: missing,
edited,0,0,0,,04: unsolved; 08: missing,
élève sous Windows,1,0,1,,08: missing,
'=1+1,0,0,0,,04: missing; 08: no-recursion,
huge,,0,,,04: unreadable; 08: missing,
twice,,0,,,04: several copies; 08: missing,
";
    assert_eq!(read(&csv), expected);
    for part in [
        "submission          04 08  total\nright                1  1      2\n",
        "no module\n  04: does not compile\n",
        "partly\n  04: first-call\n  08: not-started\n",
        "loops\n  04: endless-loop\n  08: missing\n",
        "exits\n  04: no-result\n",
        "edited\n  04: unsolved\n",
        "08: no-recursion",
        "huge\n  04: unreadable\n",
        "twice\n  04: several copies\n",
    ] {
        assert!(table.contains(part), "no {part:?} in:\n{table}");
    }
    assert!(snapshot(class.path()) == before);
}

#[test]
#[ignore = "slow: waits for the compiler's time limit"]
fn hang_in_the_compiler_costs_that_exercise_alone() {
    let student = tempfile::tempdir().unwrap();
    write(student.path().join("04-string/src/lib.rs"), &(HANG.to_string() + &with_body("todo!()")));
    write(student.path().join("08-by-reference/src/lib.rs"), &solution(TOWERS));
    let table =
        stdout(tool(&course::root(), "grade --only 4,8 --build-limit 8").arg(student.path()));
    assert!(
        table.contains("  0  1      1\n") && table.contains("04: compiler ran out of time"),
        "{table}"
    );
}

#[test]
fn wrong_calls_are_refused_before_any_grading() {
    let grade = |args: &str| refused(&mut tool(&course::root(), &format!("grade {args}")));
    assert!(grade("docs nobody").contains("\"nobody\" is not a folder"));
    assert!(grade("docs --only 8-4").contains("goes backwards"));
    assert!(grade("docs --only 99").contains("no exercise \"99\""));
    assert!(grade("docs crates --gradescope results.json").contains("a single PATH"));
    assert!(grade("docs --csv no/such/folder.csv").contains("can't write"));
}

#[test]
fn broken_course_is_an_error_and_not_a_class_of_zeros() {
    let (_keep, root) = handout("--only 4");
    write(root.join("exercises/04-string/Cargo.toml"), "broken");
    assert!(refused(&mut tool(&root, "grade docs")).contains("own tests don't run here"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: builds the grader again"]
fn gradescopes_scripts_grade_a_submission_in_gradescopes_layout() {
    use std::fs;

    use assert_cmd::Command;

    let (keep, root) = handout("--only 4,8 --gradescope");
    let autograder = keep.path();
    fs::rename(root, autograder.join("source")).unwrap();
    fs::rename(autograder.join("source/run_autograder"), autograder.join("run_autograder"))
        .unwrap();
    let submission = autograder.join("submission/exercises");
    write(
        submission.join("04-string/src/lib.rs"),
        &solution(STRING).replace("fr, h, to", "fr, to, h"),
    );
    write(submission.join("08-by-reference/src/lib.rs"), &solution(TOWERS));

    write(autograder.join("source/scheme.toml"), "[points]\n8 = 3");
    // The students' code may run as another user, who has to get in.
    fs::set_permissions(autograder, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let run = |script: &str| {
        let mut command = Command::new(autograder.join(script));
        command.current_dir(autograder).env_remove("CARGO_TARGET_DIR");
        command
    };

    run("run_autograder").assert().failure();
    assert!(read(autograder.join("results/results.json")).contains("this is not your mark"));
    // With another Rust than its own, the script would install packages on this machine.
    let rustc = stdout(Command::new("rustc").arg("--version"));
    let version = rustc.split(' ').nth(1).unwrap();
    let setup = autograder.join("source/setup.sh");
    assert!(read(&setup).contains("\nversion=1.95.0\n"));
    write(&setup, &read(&setup).replace("version=1.95.0", &format!("version={version}")));
    run("source/setup.sh").assert().success();
    run("run_autograder").env_remove("HOME").assert().success();

    let results: serde_json::Value =
        serde_json::from_str(&read(autograder.join("results/results.json"))).unwrap();
    let [wrong, right] = [0, 1].map(|index| &results["tests"][index]);
    assert_eq!((&results["score"], &wrong["number"]), (&3.into(), &"4".into()));
    assert_eq!((&wrong["status"], &right["status"]), (&"failed".into(), &"passed".into()));
    let feedback = wrong["output"].as_str().unwrap();
    assert!(
        feedback.starts_with("error[first-call]") && !feedback.contains("cargo run"),
        "{feedback}"
    );

    // The time runs out in the second exercise, and the first keeps its mark.
    write(submission.join("04-string/src/lib.rs"), &solution(STRING));
    write(
        submission.join("08-by-reference/src/lib.rs"),
        &(HANG.to_string() + &solution(TOWERS).replace("//!", "//")),
    );
    let script = autograder.join("run_autograder");
    write(&script, &read(&script).replace("seconds=570", "seconds=20"));
    run("run_autograder").assert().success();
    let results = read(autograder.join("results/results.json"));
    assert!(
        results.starts_with("{\n  \"score\": 1,") && results.contains("Not graded"),
        "{results}"
    );
}
