//! Each exercise: its stub, its typical mistakes, its README and its `cargo run`.

use assert_cmd::assert::OutputAssertExt;
use hanoi_testing::course::{self, exercises, read, solution, solution_with, stub};
use hanoi_testing::report::{assert_says, first_line};
use hanoi_testing::{CourseCopy, side_by_side};

use crate::student::{cargo, test};

/// The exercise, what is changed in its solution and to what, and the name and a part of the report.
type Case = (&'static str, &'static str, &'static str, &'static str, &'static str);

/// Each report must also point at the line that was changed.
fn check(cases: &[Case]) {
    side_by_side(cases.to_vec(), |copy, (number, right, wrong, name, phrase)| {
        let folder = course::exercise(number);
        let report = test(copy, &folder, &solution_with(&folder, right, wrong));
        let line = solution(&folder).split_once(right).unwrap().0.matches('\n').count() + 1;
        assert_eq!(report.as_deref().and_then(first_line), Some(line), "{wrong}: {report:?}");
        assert_says(report, name, phrase);
    });
}

#[test]
#[rustfmt::skip]
fn each_wrong_place_in_the_lectures_functions_is_named_and_pointed_at() {
    check(&[
        ("04", "{fr} --> {to}", "{fr} --> {h}", "base-case", "ends on peg 2"),
        ("04", "n - 1, fr, h, to", "n - 1, fr, 2, to", "first-call", "call: hanoi(n=2, fr=1, to=2, h=3)"),
        ("04", "my_move = format!(\"{fr}", "my_move = format!(\"{h}", "middle-move", r#"hanoi(n=1, fr=1, to=2, h=3) returns "1 --> 2\n""#),
        ("04", "n - 1, h, to, fr", "n - 1, h, to, to", "second-call", "call: hanoi(n=3,"),
        ("04", " + &help_sol2", "", "missing-step", "does not get into the result"),
        ("04", "&my_move + &help_sol2", "&help_sol2 + &my_move", "step-order", "not in the right place"),
        ("08", "src, dst, spr)?", "src, spr, dst).unwrap()", "first-call", "dst=3) moves 1 --> 3"),
        ("08", "n - 1, src", "n, src", "endless-recursion", "until 200 calls are waiting"),
    ]);
}

#[test]
#[ignore = "slow: builds five more exercises"]
#[rustfmt::skip]
fn tests_that_only_say_what_is_right_get_the_same_reports() {
    check(&[
        ("18", "reversed.push(first)", "reversed.insert(0, first)", "wrong-value", r#"returns "ab", and not "ba""#),
        ("19", "numbers.len() <= 1", "numbers.len() < 1", "endless-recursion", "sort(numbers=[4])"),
        ("20", "value(left) - value(right)", "value(right) - value(left)", "wrong-value", "returns 2, and not -2"),
        ("20", "({} + {})", "{} + {}", "wrong-value", "text(sum=Number(2)) returns"),
        ("21", "chosen.pop()", "chosen.clear()", "wrong-value", "`chosen`"),
        ("21", "return true;\n        }\n        //", "chosen.pop(); return true;\n        }\n        //", "wrong-value", "The 3 that line"),
        ("19", "numbers.split_at(numbers.len() / 2)", "(&numbers[..1], &numbers[1..2])", "wrong-value", "The 2 is in `numbers`, but none of the smaller calls gets it"),
        ("22", "n == 1 {\n        return vec![\"0\".to_string(), \"1\".to_string()]", "n == 0 { return vec![]", "base-case", "The test's call, gray(1), leads to this one"),
        ("22", "shorter.iter().rev()", "&shorter", "wrong-value", "gray(n=1) returns"),
    ]);
}

#[test]
#[ignore = "slow: builds two more exercises"]
#[rustfmt::skip]
fn a_report_claims_only_what_the_run_shows() {
    check(&[
        // The base case is right.
        ("03", "smaller + 1 + smaller", "2 * (smaller + 1)", "wrong-value", "count_moves(n=0) returns 0"),
        ("22", "return vec![", "vec![", "endless-recursion", "the `;` throws this value away"),
        // The pegs of the middle move are right.
        ("06", "text += &format!(\"{indent}  {fr}", "text = format!(\"{indent}  {fr}", "wrong-value", "is gone after line"),
        // A subtraction below 0 is not always an endless recursion.
        ("03", "smaller + 1 + smaller", "2 * smaller - 1", "panic", "subtract with overflow"),
        ("12", "k - middle, h", "middle - k, h", "panic", "subtract with overflow"),
    ]);
    let copy = CourseCopy::whole();
    for (folder, source, name, phrase) in [
        ("04-string", read("crates/hanoi-check/tests/data/answers/ideas/04-h-before-to.rs"), "wrong-goal", "parameters in another order"),
        ("03-count-moves", "pub fn count_moves(mut n: u32) -> u64 { n -= 1; 2 * count_moves(n) + 1 }".into(), "endless-recursion", "It has no base case"),
    ] {
        assert_says(test(&copy, folder, &source), name, phrase);
    }
    let array = "pub fn count_moves(n: u32) -> u64 { std::hint::black_box([1; 1 << 24])[n as usize] }";
    assert_says(test(&copy, "03-count-moves", array), "out-of-memory", "couldn't look inside");
}

#[test]
#[ignore = "slow: builds four more exercises"]
#[rustfmt::skip]
fn right_results_fail_if_they_take_too_many_calls() {
    check(&[
        ("17", "    41", "    tally(4)", "not-started", "this runs `tally`"),
        ("56", "let half = fast_power(base, exponent / 2);\n    half * half", "fast_power(base, exponent / 2) * fast_power(base, exponent / 2)", "too-slow", "For fast_power(3, 8), `fast_power` is called 23 times"),
    ]);
    let copy = CourseCopy::whole();
    for (folder, right, wrong, phrase) in [
        // The memo is never filled, or never read. `ways_up(9)` then makes 1 + 85 + 46 + 25 calls.
        ("58-stairs", "memo.insert(steps, ways);", "", "is called 157 times. The limit is 100."),
        ("58-stairs", "return memo[&steps];", "", "ways_up(steps=3) alone is worked out 24 times"),
        // No call is made twice here.
        ("57-binary-search", "sorted.len() / 2", "0", "they take too many calls"),
    ] {
        assert_says(test(&copy, folder, &solution_with(folder, right, wrong)), "too-slow", phrase);
    }
}

#[test]
#[ignore = "slow: builds five more exercises"]
fn reports_on_the_practice_draw_grids_follow_marks_and_blame_no_given_line() {
    let copy = CourseCopy::whole();
    let report = |folder: &str, right: &str, wrong: &str| {
        test(&copy, folder, &solution_with(folder, right, wrong))
    };
    let no_pop = report("65-subsets", "chosen.pop();", "");
    assert_says(no_pop.clone(), "wrong-value", "it leaves `chosen` as [1], and not []");
    assert_says(no_pop, "wrong-value", "the call ends, and `chosen` is still changed");
    let kept_mark = report("68-maze", "maze[row][col] = '.';", "");
    assert_says(kept_mark.clone(), "wrong-value", "where is that change taken back?");
    let pictures = "
maze: ###    becomes: ###    should be: ###
      #.#             #*#               #.#
      ###             ###               ###
";
    assert!(kept_mark.as_ref().unwrap().contains(pictures), "{kept_mark:?}");
    let over_marks = report("68-maze", "!= '.'", "== '#'");
    assert_says(over_marks, "endless-recursion", "a call that comes back to a mark gets past this");
    let one_way = report("70-islands", "sink(map, row, col - 1);", "");
    assert_says(one_way, "wrong-value", "it returns 2, and not 1");
    assert_says(report("67-flood", "row > 0", "true"), "panic", "can't go below 0");
    let with_xor = report("56-power", "half * half", "half ^ 2").unwrap();
    assert!(!with_xor.contains("exponent % 2"), "{with_xor}");
}

#[test]
#[ignore = "slow: builds every exercise"]
fn each_stub_compiles_without_a_warning_and_fails_and_each_solution_passes_in_its_place() {
    let numbers: Vec<String> = exercises().iter().map(|name| name[..2].to_string()).collect();
    assert!((1..=22).all(|number| numbers.contains(&format!("{number:02}"))), "{numbers:?}");
    side_by_side(exercises(), |copy, folder| {
        let build = cargo(copy, &folder, &stub(&folder), "build --quiet").output().unwrap();
        assert_eq!(String::from_utf8_lossy(&build.stderr), "", "{folder}");
        let name = if folder == "05-find-the-bug" { "endless-recursion" } else { "not-started" };
        assert_says(test(copy, &folder, &stub(&folder)), name, &format!("{folder}/README.md"));
        assert_eq!(test(copy, &folder, &solution(&folder)), None, "{folder}");
    });
}

#[test]
#[ignore = "slow, and true only until a student edits an exercise"]
fn exercises_start_as_their_stubs_and_cargo_run_runs_the_students_code() {
    for folder in exercises() {
        assert_eq!(read(format!("exercises/{folder}/src/lib.rs")), stub(&folder), "{folder}");
    }
    let copy = CourseCopy::whole();
    for (folder, ending) in [
        ("04-string", "1 --> 3\n2 --> 3\n"),
        ("08-by-reference", "██2██\n ──1──  ──2──  ──3──\n"),
        ("09-draw", "Move 2\n  |     |     |   \n  |    ===  ===== \n-----------------\n\n"),
        ("10-single-step", "█1█  ►██2██◄\n ──1──  ──2──  ──3──\n"),
    ] {
        let mut command =
            assert_cmd::Command::from(cargo(&copy, folder, &solution(folder), "run -- 2"));
        let stdout = command.write_stdin("\n\nq\n").unwrap().stdout;
        assert!(String::from_utf8_lossy(&stdout).ends_with(ending), "{folder}");
        cargo(&copy, folder, &solution(folder), "run -- many").assert().code(2);
    }
}

#[test]
fn compile_error_in_one_exercise_does_not_stop_another() {
    let copy = CourseCopy::whole();
    cargo(&copy, "03-count-moves", "not Rust", "test").assert().failure();
    assert_eq!(test(&copy, "04-string", &solution("04-string")), None);
}

#[test]
fn each_readme_has_three_hints_and_rust_examples_that_run() {
    let mut source = String::new();
    for folder in exercises() {
        let readme = course::root().join("exercises").join(&folder).join("README.md");
        assert_eq!(read(&readme).matches("<summary>Hint").count(), 3, "{folder}");
        source += &format!("#[doc = include_str!({readme:?})] mod readme{} {{}}\n", &folder[..2]);
    }
    let run =
        cargo(&CourseCopy::whole(), "08-by-reference", &source, "test --doc").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("readme16"));
}
