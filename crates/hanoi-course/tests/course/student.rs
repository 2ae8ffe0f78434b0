//! `list`, `hint`, `reset` and `watch`.

use std::fs;

use hanoi_testing::course::{read, solution, write};
use hanoi_testing::{CourseCopy, Terminal};
use pretty_assertions::assert_eq;

use crate::copy::{for_terminal, in_terminal, refused, stdout, tool};

#[test]
#[ignore = "slow: waits for each save to be noticed"]
fn student_follows_progress_with_list_and_watch() {
    let copy = CourseCopy::with(&["01", "03", "04", "11"]);
    let root = copy.root.clone();
    let answer = |exercise: &str, text: &str| {
        write(root.join(format!("exercises/{exercise}/src/lib.rs")), text)
    };
    let (one_disk, count, string) = ("01-one-disk", "03-count-moves", "04-string");
    answer(one_disk, &solution(one_disk).replace('\n', "\r\n"));
    answer(count, "not Rust");
    answer(string, &solution(string).replace("h, to, fr", "h, fr, to"));
    write(root.join("solutions/03-count-moves/src/lib.rs"), "");

    let expected = "\
01-one-disk       done
03-count-moves    failing: does not compile
04-string         failing: second-call
11-iterator       not started (optional)

[##......] 1 of 4 done
";
    assert_eq!(stdout(&mut tool(&root.join("exercises/04-string/src"), "list")), expected);
    assert!(stdout(&mut tool(&root, "hint")).starts_with("Hint 1 of 3 for 03-count-moves"));

    let mut command = for_terminal(&root, "watch");
    // So long that the loops below end only if the watcher ends them.
    command.env("HANOI_TIME_LIMIT", "1000");
    let mut terminal = Terminal::spawn(command, (100, 40));
    terminal.expect("error: expected").expect("1 of 4 done");

    let started = root.join("started");
    let looping = format!(
        "pub fn count_moves(_: u32) -> u64 {{ std::fs::write({started:?}, []).ok(); loop {{}} }}"
    );
    let save_a_loop = |terminal: &mut Terminal| {
        answer(count, &looping);
        terminal.expect("Testing...");
        while fs::remove_file(&started).is_err() {
            terminal.settle();
        }
    };
    save_a_loop(&mut terminal);
    terminal.press("h").expect("Hint 1 of 3").press("h").expect("Hint 2 of 3");
    answer(count, &solution(count));
    terminal.expect("Compare yours with solutions/03-count-moves").expect("error[second-call]");

    terminal.press("n").expect("error[not-started]").press("b").expect("error[second-call]");
    terminal.press("b").expect("03-count-moves passes");
    save_a_loop(&mut terminal);
    assert_eq!(terminal.press("q").exit_code(), 0);
    terminal.assert_restored();
}

#[test]
fn hints_come_one_at_a_time_for_a_number_or_a_name() {
    let copy = CourseCopy::whole();
    let root = copy.root.clone();
    for name in ["4", "04", "string", "04-string", "exercises/04-string/"] {
        let hint = stdout(&mut tool(&root, &format!("hint {name}")));
        assert!(
            hint.starts_with("Hint 1 of 3 for 04-string\nLook at your")
                && !hint.contains("base case")
        );
    }
    assert!(stdout(&mut tool(&root, "hint 4 -n 2")).contains("base case"));
    assert!(
        stdout(&mut tool(&root, "hint 6 -n 3")).contains(r#"`let indent = "  ".repeat(depth);`"#)
    );
    assert!(refused(&mut tool(&root, "hint 4 -n 4")).contains("from 1 to 3"));
    assert!(refused(&mut tool(&root, "hint nosuch")).contains("16-four-pegs"));
    let elsewhere = tempfile::tempdir().unwrap();
    assert!(refused(&mut tool(elsewhere.path(), "list")).contains("not inside a copy"));
}

#[test]
fn reset_restores_the_stub_and_keeps_every_earlier_answer() {
    let copy = CourseCopy::with(&["04"]);
    let root = copy.root.clone();
    let folder = root.join("exercises/04-string");
    let attempts: [&[u8]; 2] = [b"first try", b"caf\xe9"];
    for (number, attempt) in (1..).zip(attempts) {
        fs::write(folder.join("src/lib.rs"), attempt).unwrap();
        assert!(stdout(&mut tool(&root, "reset 4")).contains(&format!("backups/lib-{number}.rs")));
    }
    assert!(stdout(&mut tool(&root, "reset 4")).contains("already"));
    fs::remove_file(folder.join("src/lib.rs")).unwrap();
    stdout(&mut tool(&root, "reset 4"));

    assert_eq!(read(folder.join("src/lib.rs")), read("exercises/04-string/.stub.rs"));
    assert_eq!(
        [1, 2].map(|number| fs::read(folder.join(format!("backups/lib-{number}.rs"))).unwrap()),
        attempts
    );
}

#[test]
fn reset_changes_nothing_if_it_cannot_make_the_backup() {
    let copy = CourseCopy::with(&["04"]);
    let root = copy.root.clone();
    write(root.join("exercises/04-string/src/lib.rs"), "my work");
    write(root.join("exercises/04-string/backups"), "a file in the way");
    refused(&mut tool(&root, "reset 4"));
    assert_eq!(read(root.join("exercises/04-string/src/lib.rs")), "my work");
}

#[test]
fn watch_keeps_the_start_of_a_report_and_every_warning_in_view_at_80_by_24() {
    let copy = CourseCopy::with(&["03", "04"]);
    let root = copy.root.clone();
    let answer = |text: &str| write(root.join("exercises/04-string/src/lib.rs"), text);
    let right = solution("04-string");
    answer(&right.replace("h, to, fr);", "h, to, to); let unused = 1; println!(\"a\\nb\");"));

    let mut terminal = in_terminal(&root, "watch 4");
    terminal.expect("`unused`").expect("error[second-call]").expect("q: quit");
    terminal.press("h").expect("Hint 1 of 3").expect("error[second-call]").expect("lib.rs:12:");

    answer(
        &right.replace("help_sol1 + &my_move + &help_sol2", "&help_sol1 + my_move + help_sol2 + 1"),
    );
    terminal.expect("error[E0369]").expect("Edit exercises/04-string");

    let prints = "for word in 0..9 { println!(\"print {word} {}\", \"x\".repeat(60)); }";
    answer(&right.replace("h, to, fr);", &format!("h, to, to); {prints}")));
    terminal.expect("error[second-call]").expect("Down arrow: more");
    terminal.press("   ").expect("Up arrow: back").expect("print 2").expect("q: quit");
    terminal.press("\x1b[5~\x1b[5~\x1b[5~").expect("error[second-call]");

    let looping = "pub fn count_moves(n: u32) -> u64 { (0..n).fold(0, |sum, _| 2 * sum + 1) }";
    write(root.join("exercises/03-count-moves/src/lib.rs"), looping);
    terminal.press("b").expect("error[no-recursion]");
    assert_eq!(terminal.press("q").exit_code(), 0);
    let list = stdout(&mut tool(&root, "list"));
    assert!(list.starts_with("03-count-moves    failing: no-recursion\n"), "{list}");
}

#[test]
fn watch_names_the_lesson_explains_a_warning_and_says_where_the_path_ends() {
    let copy = CourseCopy::with(&["07", "08", "11"]);
    let mut terminal = in_terminal(&copy.root, "watch");
    terminal.expect("Read docs/lesson-2-stack.md first.").expect("error[not-started]");
    copy.answer("07-tower", &solution("07-tower"));
    terminal.expect("07-tower passes").expect("Edit exercises/08");

    let right = solution("08-by-reference");
    copy.answer("08-by-reference", &right.replace("spr)?;", "spr);"));
    terminal.expect("Mend this warning, or press n").expect("A `Result` is not used");
    let screen = terminal.screen().contents();
    assert!(!screen.contains("let _") && !screen.contains("07-tower passes"), "{screen}");
    copy.answer("08-by-reference", &right);
    terminal.expect("That ends the main path").expect("11-iterator");
    assert_eq!(terminal.press("q").exit_code(), 0);
}

#[test]
#[ignore = "rests on rustc's wording"]
fn watch_hint_walk_and_a_grades_feedback_explain_the_same_compile_error() {
    let copy = CourseCopy::with(&["03"]);
    let root = copy.root.clone();
    let answer = "exercises/03-count-moves/src/lib.rs";
    let code = "pub fn count_moves(n: u32) -> u64 {\r\n\tif n == 0 { 0 } // \x1b[2J\r\n\t2 * count_moves(n - 1) + true\r\n}";
    write(root.join(answer), code);
    let results = root.join("feedback");
    // Grading needs a course with crates of its own.
    let mut grade = tool(&hanoi_testing::course::root(), "grade --only 3 --feedback");
    stdout(grade.arg(&results).arg(root.join(answer)));
    for said in [
        stdout(&mut tool(&root, "hint 3")),
        refused(&mut tool(&root, "walk 3")),
        refused(&mut tool(&root, &format!("walk {answer} --call count_moves(2)"))),
        read(&hanoi_testing::course::files(&results)[0]),
    ] {
        assert!(said.contains("   2 |     if n == 0 { 0 } //"), "{said}");
        assert!(said.contains("Leaving early needs `return`"), "{said}");
        assert!(!["semicolon", "E0277", "\x1b"].iter().any(|other| said.contains(other)), "{said}");
    }

    let mut terminal = in_terminal(&root, "watch");
    terminal.expect("Leaving early needs `return`").expect("from: docs/compiler-errors.md#");
    assert_eq!(terminal.press("q").exit_code(), 0);

    // An error in the test is explained as one in the answer's first line.
    write(root.join(answer), "pub fn count(n: u32) -> u32 { n }");
    assert!(stdout(&mut tool(&root, "hint 3")).contains("The test can't call your function"));
}

#[test]
fn backup_that_is_moved_back_is_tested_though_it_is_older_than_the_build() {
    let copy = CourseCopy::with(&["03"]);
    let root = copy.root.clone();
    let folder = root.join("exercises/03-count-moves");
    let cargo_test = || assert_cmd::Command::from(copy.cargo("03-count-moves", "test")).assert();
    write(folder.join("src/lib.rs"), &solution("03-count-moves"));
    stdout(&mut tool(&root, "reset 3"));
    cargo_test().failure();
    fs::rename(folder.join("backups/lib-1.rs"), folder.join("src/lib.rs")).unwrap();
    cargo_test().success();
    let again = copy.cargo("03-count-moves", "test").arg("--message-format=json").output().unwrap();
    assert!(again.status.success());
    assert!(String::from_utf8_lossy(&again.stdout).contains(r#""fresh":false"#));
}
