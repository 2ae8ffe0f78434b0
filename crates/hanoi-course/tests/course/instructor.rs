//! `grade`, on a made-up class, and `handout`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use assert_cmd::Command;
use pretty_assertions::assert_eq;

use crate::copy::{course, handout, read, refused, solution, stdout, tool, write};

const STRING: &str = "04-string";
const TOWERS: &str = "08-by-reference";

/// Returns every file under `folder`, with its contents and its time.
fn snapshot(folder: &Path) -> Vec<(PathBuf, Vec<u8>, SystemTime)> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            Ok(bytes) => {
                files.push((path.clone(), bytes, path.metadata().unwrap().modified().unwrap()))
            }
            Err(_) => files.extend(snapshot(&path)),
        }
    }
    files.sort();
    files
}

fn with_body(body: &str) -> String {
    format!("pub fn hanoi(_: u32, _: u8, _: u8, _: u8) -> String {{ {body} }}")
}

#[test]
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
    hand_in("twice/old/04-string/src/lib.rs", "");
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
    let mut command = tool(&course(), "grade --only 8,4 --csv");
    command.arg(&csv).args(names.map(|name| class.path().join(name))).env("HANOI_TIME_LIMIT", "3");
    let table = stdout(&mut command);

    let expected = "\
submission,04-string,08-by-reference,total
right,1,1,2
no module,0,1,1
partly,0,0,0
loops,0,0,0
exits,0,0,0
edited,0,0,0
élève sous Windows,1,0,1
'=1+1,0,1,1
huge,0,0,0
twice,0,0,0
";
    assert_eq!(read(&csv), expected);
    for part in [
        "submission          04 08  total\nright                1  1      2\n",
        "no module\n  04: does not compile\n",
        "partly\n  04: first-call\n  08: not-started\n",
        "loops\n  04: endless-loop\n  08: missing\n",
        "exits\n  04: no-result\n",
        "edited\n  04: missing-step\n",
        "08: remark: uses hanoi_towers::hanoi",
        "huge\n  04: unreadable\n",
        "twice\n  04, 08: several copies\n",
    ] {
        assert!(table.contains(part), "no {part:?} in:\n{table}");
    }
    assert!(snapshot(class.path()) == before);
}

#[test]
#[ignore = "slow: waits for the compiler's time limit"]
fn hang_in_the_compiler_costs_that_exercise_alone() {
    let student = tempfile::tempdir().unwrap();
    let hang = "#![allow(long_running_const_eval)] const _: () = loop {};";
    write(student.path().join("04-string/src/lib.rs"), &(hang.to_string() + &with_body("todo!()")));
    write(student.path().join("08-by-reference/src/lib.rs"), &solution(TOWERS));
    let table = stdout(tool(&course(), "grade --only 4,8 --build-limit 8").arg(student.path()));
    assert!(
        table.contains("  0  1      1\n") && table.contains("04: compiler ran out of time"),
        "{table}"
    );
}

#[test]
fn wrong_calls_are_refused_before_any_grading() {
    let grade = |args: &str| refused(&mut tool(&course(), &format!("grade {args}")));
    assert!(grade("docs nobody").contains("\"nobody\" is not a folder"));
    assert!(grade("docs --only 99").contains("no exercise \"99\""));
    assert!(grade("docs crates --gradescope results.json").contains("a single DIR"));
    assert!(grade("docs --csv no/such/folder.csv").contains("can't write"));
}

#[test]
fn broken_course_is_an_error_and_not_a_class_of_zeros() {
    let (_keep, root) = handout("--only 4");
    write(root.join("exercises/04-string/Cargo.toml"), "broken");
    assert!(refused(&mut tool(&root, "grade docs")).contains("own tests don't run here"));
}

#[test]
fn handout_has_no_answers_and_overwrites_nothing() {
    let (keep, root) = handout("");
    write(root.join("exercises/04-string/src/lib.rs"), &solution(STRING));
    write(root.join("exercises/04-string/src/notes.rs"), "secret");
    write(root.join("exercises/04-string/backups/lib-1.rs"), "secret");
    write(root.join("grades.csv"), "secret");
    let second = keep.path().join("second");
    stdout(tool(&root, "handout --only 4,8").arg(&second));

    let files = snapshot(&second);
    assert!(files.iter().all(|(_, bytes, _)| bytes != b"secret"));
    assert_eq!(
        read(second.join("exercises/04-string/src/lib.rs")),
        read("exercises/04-string/.stub.rs")
    );
    assert_eq!(snapshot(&root.join("solutions")).len(), 1);
    assert!(
        !second.join("exercises/01-one-disk").exists()
            && !root.join("crates/hanoi-check/tests/course").exists()
    );
    assert!(read(second.join("README.md")).contains("cd exercises/04-string"));

    assert!(refused(tool(&root, "handout").arg(&second)).contains("exists already"));
    assert!(snapshot(&second) == files);
}

#[test]
#[ignore = "slow: builds the whole course again"]
fn readmes_commands_work_in_a_handout() {
    let (_keep, root) = handout("--only 4,8");
    let cargo = |folder: &str, args: &str| {
        let mut command = Command::new(env!("CARGO"));
        command.args(args.split(' ')).current_dir(root.join(folder)).env_remove("CARGO_TARGET_DIR");
        command
    };
    write(root.join("exercises/08-by-reference/src/lib.rs"), "not Rust");
    cargo(".", "test --locked --workspace").assert().success();
    assert!(stdout(&mut cargo(".", "run --locked")).contains("Move 15 of 15"));
    let task = cargo("exercises/04-string", "test --locked").assert().code(101);
    assert!(String::from_utf8_lossy(&task.get_output().stdout).contains("not-started"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow: builds the grader again"]
fn gradescopes_scripts_grade_a_submission_in_gradescopes_layout() {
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

    for script in ["source/setup.sh", "run_autograder"] {
        Command::new(autograder.join(script)).current_dir(autograder).assert().success();
    }

    let results: serde_json::Value =
        serde_json::from_str(&read(autograder.join("results/results.json"))).unwrap();
    let [wrong, right] = [0, 1].map(|index| &results["tests"][index]);
    assert_eq!((&results["score"], &wrong["number"]), (&1.into(), &"4".into()));
    assert_eq!((&wrong["status"], &right["status"]), (&"failed".into(), &"passed".into()));
    let feedback = wrong["output"].as_str().unwrap();
    assert!(
        feedback.starts_with("error[first-call]") && !feedback.contains("cargo run"),
        "{feedback}"
    );
}
