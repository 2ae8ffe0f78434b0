//! Answers of every shape can be traced, and those that miss the point are told so.

use std::fs;
use std::path::Path;
use std::process::Command;

use hanoi_testing::course::{self, files, read, solution, solution_with, write};
use hanoi_testing::report::{assert_says, first_line, report};
use hanoi_testing::{CourseCopy, side_by_side};

use crate::student::{built_test, cargo, test};

const COUNT: &str = "03-count-moves";

/// Returns what a passing `cargo test` says on stderr.
fn remarks(copy: &CourseCopy, folder: &str, source: &str) -> String {
    let output = cargo(copy, folder, source, "test").output().unwrap();
    assert!(output.status.success(), "{source}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn trace_follows_calls_through_modules_methods_generics_closures_and_macros() {
    let copy = CourseCopy::whole();
    let helper = "//! Déjà vu.\r\npub struct Tower<T>(pub T);\r\nimpl<T: Into<u64> + Copy> Tower<T> {\r\n\
        \tpub fn first(list: &mut [u8]) -> std::slice::IterMut<'_, u8> { list.iter_mut() }\r\n\
        \tpub fn moves(&self) -> Option<u64> {\r\n\
        \t\tlet smaller = |n: u64| Tower(n).moves();\r\n\
        \t\tlet Some(n) = self.0.into().checked_sub(1) else { return Some(0) };\r\n\
        \t\tSome(dbg!(smaller(n)?) * 2 + 2)\r\n\t}\r\n}\r\n";
    write(copy.folder(COUNT).join("src/tower/mod.rs"), helper);
    let source = "\u{feff}mod tower;\nconst fn same(n: u32) -> u32 { n }\n\
        pub fn count_moves(n: u32) -> u64 { crate::tower::Tower(same(n)).moves().unwrap() }";
    let report = test(&copy, COUNT, source);
    assert_says(report.clone(), "wrong-value", "--> 03-count-moves/src/tower/mod.rs:8:3");
    assert_says(report, "wrong-value", "moves(self=Tower(1)) returns Some(2)");
    assert_eq!(read(copy.folder(COUNT).join("src/lib.rs")), source);
}

#[test]
#[ignore = "slow: builds each right answer three times"]
fn every_right_answer_in_the_corpus_can_be_traced() {
    let mut corpus = files("crates/hanoi-check/tests/data/answers");
    corpus.retain(|file| read(file).starts_with("// expect: pass"));
    assert!(corpus.len() >= 90);
    side_by_side(corpus, |copy, file| {
        let folder = course::exercise(file.file_name().unwrap().to_str().unwrap());
        // Only a failure is traced, so each function's first line is made to fail.
        let mut source = read(&file).replace("pub const fn ", "pub fn ");
        let starts: Vec<usize> = source.match_indices("pub fn ").map(|(start, _)| start).collect();
        for start in starts.into_iter().rev() {
            let body = start + source[start..].find('{').unwrap() + 1;
            source.insert_str(body, " assert!(false); ");
        }
        let report = test(copy, &folder, &source).unwrap_or_else(|| panic!("{file:?} passed"));
        let flowing = report.split_whitespace().collect::<Vec<&str>>().join(" ");
        assert!(!flowing.contains("couldn't look"), "{file:?}: {report}");
    });
}

#[test]
fn if_the_copy_does_not_compile_the_verdict_stands_and_the_report_says_so() {
    let copy = CourseCopy::whole();
    let wrong = solution_with(COUNT, "smaller + 1 + smaller", "smaller + 1");
    let missing_file = format!("{wrong}\nconst _: &str = include_str!(\"../Cargo.toml\");");
    let report = report(&mut cargo(&copy, COUNT, &missing_file, "test --offline"));
    assert_eq!(report.as_deref().and_then(first_line), None);
    assert_says(report, "wrong-value", "couldn't look inside your code");
}

#[test]
fn answer_fails_unless_its_recursion_does_some_of_the_work() {
    let copy = CourseCopy::whole();
    let looping = "pub fn count_moves(n: u32) -> u64 { (0..n).fold(0, |sum, _| 2 * sum + 1) }";
    let idle = looping.replace("{ (0..n)", "{ if n > 0 { count_moves(n - 1); } (0..n)");
    for (folder, source, phrase) in [
        (COUNT, format!("{looping} pub fn unused() {{ unused() }}"), "no function of yours calls"),
        (COUNT, idle, "the results stay the same"),
        ("08-by-reference", "pub use hanoi_towers::hanoi;".to_string(), "is not a recursion"),
    ] {
        assert_says(test(&copy, folder, &source), "no-recursion", phrase);
    }
    let in_a_debugger = report(cargo(&copy, COUNT, looping, "test").env("HANOI_TIME_LIMIT", "off"));
    assert_says(in_a_debugger, "no-recursion", "is not a recursion");
    // A scheme may give credit for `no-recursion`, so wrong results never get that name.
    let wrong = test(&copy, COUNT, &looping.replace("2 * sum", "3 * sum"));
    assert_says(wrong, "wrong-value", "The task asks for a recursion, and the run shows none.");

    let renamed = "use self::count_moves as again;
        pub fn count_moves(n: u32) -> u64 { if n == 0 { 0 } else { 2 * again(n - 1) + 1 } }";
    let through_a_trait = "struct Tower(u32);
        impl From<Tower> for u64 {
            fn from(tower: Tower) -> u64 {
                let Some(n) = tower.0.checked_sub(1) else { return 0 };
                2 * Into::<u64>::into(Tower(n)) + 1
            }
        }
        pub fn count_moves(n: u32) -> u64 { Tower(n).into() }";
    assert_eq!([renamed, through_a_trait].map(|source| test(&copy, COUNT, source)), [None, None]);
}

#[test]
fn right_results_pass_and_say_so_where_the_recursion_can_not_be_checked() {
    const UNCHECKED: &str = "the results are right, but your code's recursion was not";
    let copy = CourseCopy::whole();
    let looping = "pub fn count_moves(n: u32) -> u64 { (0..n).fold(0, |sum, _| 2 * sum + 1) }";
    let elsewhere = copy.folder(COUNT).join("src/elsewhere.rs");
    write(&elsewhere, &solution(COUNT).replace("//!", "//"));
    for source in [
        format!("macro_rules! define {{ () => {{ {looping} }} }} define!();"),
        "#[path = \"elsewhere.rs\"] mod answer; pub use answer::*;".to_string(),
        format!("#[path = {elsewhere:?}] mod answer; pub use answer::*;"),
        format!("include!({elsewhere:?});"),
        format!("{looping} const _: &str = include_str!(\"../Cargo.toml\");"),
    ] {
        assert!(remarks(&copy, COUNT, &source).contains(UNCHECKED), "{source}");
    }

    // A test that has no cargo to ask, and no answer from an earlier run.
    let mut test = Command::new(built_test(&copy, COUNT, &solution(COUNT)));
    fs::remove_file(Path::new(test.get_program()).with_extension("artifacts")).unwrap();
    let output = test.current_dir(copy.folder(COUNT)).env("CARGO", "no-cargo").output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains(UNCHECKED));
}

#[test]
fn recursion_is_checked_in_code_of_any_shape() {
    let copy = CourseCopy::whole();
    let right =
        "pub fn count_moves(n: u32) -> u64 { if n == 0 { 0 } else { 2 * count_moves(n - 1) + 1 } }";
    for source in [
        right.replace("{ if", "{ fn inner() {}; let _spare = inner();; if"),
        format!("#!/usr/bin/env rust\n#[cfg(test)] mod tests; {right}"),
        format!("macro_rules! define {{ () => {{ fn other() {{}} }} }} define!(); {right}"),
        right.replace("+ 1", &format!("+ 1{}", " + 0".repeat(3000))),
        "static COUNT: fn(u32) -> u64 = |n| if n == 0 { 0 } else { 2 * COUNT(n - 1) + 1 };
        pub fn count_moves(n: u32) -> u64 { COUNT(n) }"
            .to_string(),
    ] {
        assert!(!remarks(&copy, COUNT, &source).contains("the results are right"), "{source}");
    }
}

#[test]
fn own_tests_are_mentioned_with_the_command_that_runs_them() {
    let copy = CourseCopy::whole();
    let source = solution(COUNT) + "#[test] fn mine() { assert_eq!(count_moves(2), 4); }";
    assert!(remarks(&copy, COUNT, &source).contains("`cargo test --lib`"));
    let own = cargo(&copy, COUNT, &source, "test --lib").output().unwrap();
    assert!(String::from_utf8_lossy(&own.stdout).contains("test mine ... FAILED"));
    assert!(!remarks(&copy, COUNT, &solution(COUNT)).contains("--lib"));
}

#[test]
fn call_that_returns_nothing_is_told_what_it_left_in_which_argument() {
    let copy = CourseCopy::with(&["03"]);
    let own_test = "hanoi_check::cap_memory!();\n#[test]\nfn doubles() {\n\
        fn check(exam: &mut hanoi_check::tutor::Exam) -> Result<(), hanoi_check::Report> {\n\
        let code = || { let mut list = vec![1, 2]; ex03::double(&mut list); list };\n\
        exam.check_value(2, \"double(&mut [1, 2])\", code, vec![2, 4]) }\n\
        hanoi_check::tutor::examine(check); }";
    write(copy.folder(COUNT).join("tests/count_moves.rs"), own_test);
    let source = "pub fn double(list: &mut [u32]) {\n\
        if let [first, rest @ ..] = list { *first *= 3; double(rest); }\n}";
    let report = test(&copy, COUNT, source);
    assert_says(report.clone(), "wrong-value", "it leaves `list` as [3, 6], and not [2, 4]");
    assert_says(report, "wrong-value", "double(list=[2]) leaves list=[6]");
}
