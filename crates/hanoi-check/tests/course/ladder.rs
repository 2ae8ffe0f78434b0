//! Each exercise: its stub, its typical mistakes, its README and its `cargo run`.

use assert_cmd::assert::OutputAssertExt;

use crate::student::{Student, assert_says, course, folders, read, solution, solution_with, stub};

/// The exercise, what is changed in its solution and to what, and the name and a part of the report.
type Case = (&'static str, &'static str, &'static str, &'static str, &'static str);

fn check(cases: &[Case]) {
    let student = Student::new();
    for &(number, right, wrong, name, phrase) in cases {
        let folder = folders().into_iter().find(|it| it.starts_with(number)).unwrap();
        assert_says(student.test(&folder, &solution_with(&folder, right, wrong)), name, phrase);
    }
}

#[test]
#[rustfmt::skip]
fn each_wrong_place_in_the_lectures_functions_is_named() {
    check(&[
        ("04", "{fr} --> {to}", "{fr} --> {h}", "base-case", "from `fr` to `h`"),
        ("04", "n == 1", "n == 2", "base-case", "at the wrong size"),
        ("04", "n - 1, fr, h, to", "n - 1, fr, 2, to", "first-call", "call: hanoi(2, 1, 2, 3)"),
        ("04", "my_move = format!(\"{fr}", "my_move = format!(\"{h}", "middle-move", "from `h` to `to`"),
        ("04", "n - 1, h, to, fr", "n - 1, h, to, to", "second-call", "call: hanoi(3, 1, 3, 2)"),
        ("04", " + &help_sol2", "", "missing-step", "its second call were missing"),
        ("04", "&my_move + &help_sol2", "&help_sol2 + &my_move", "step-order", "second call, own move"),
        ("08", "n > 1", "n > 2", "base-case", "at the wrong size"),
        ("08", "src, dst, spr)?", "src, spr, dst).unwrap()", "first-call", "(src, spr, dst)"),
        ("08", "dst.place_ring(src.take_ring()?)?", "let _ = src.place_ring(dst.take_ring().unwrap())", "middle-move", "peg 3 has no disk"),
        ("08", "hanoi(n - 1, spr, src, dst)?", "let _ = hanoi(n - 1, src, spr, dst)", "second-call", "peg 1 has no disk"),
        ("08", "    if n > 1 {", "return hanoi_towers::hanoi(n, src, dst, spr); if n > 1 {", "wrong-goal", "two lectures"),
        ("08", "n - 1, spr", "n, spr", "second-call", "the wrong number of disks"),
        ("08", "n - 1, src", "n, src", "endless-recursion", "stack was full"),
    ]);
}

#[test]
#[ignore = "slow: builds every exercise several times"]
#[rustfmt::skip]
fn each_other_exercise_explains_its_typical_mistakes() {
    check(&[
        ("01", "\\n\")\n", "\")\n", "format", "the moves are right"),
        ("01", "{fr} --> {to}", "1 --> 3", "base-case", "from `1` to `3`"),
        ("01", "format!(\"{fr} --> {to}\\n\")", "println!(\"{fr} --> {to}\"); String::new()", "base-case", "only prints"),
        ("01", "format!", "todo!", "not-started", "replace the whole"),
        ("02", "one_disk(fr, h)", "one_disk(fr, to)", "first-call", "call: two_disks(1, 3, 2)"),
        ("02", "two_disks(h, to, fr)", "two_disks(h, fr, to)", "second-call", "three_disks(1, 3, 2)"),
        ("03", "smaller + 1 + smaller", "smaller + smaller", "missing-step", "does each of them count"),
        ("03", "smaller + 1 + smaller", "smaller + 1", "missing-step", "does each of them count"),
        ("03", "1 + smaller", "1 + count_moves(n - 1)", "endless-loop", "call itself twice"),
        ("03", "smaller + 1 + smaller", "(1 << n) - 1", "panic", "fits in a `u64`"),
        ("03", "n == 0 {\n        0", "n == 0 {\n        1", "base-case", "It returns 3"),
        ("03", "n == 0 {\n        0", "n <= 1 {\n        1", "zero-disks", "returns 1, and not 0"),
        ("03", "n == 0 {\n        0", "n == 1 {\n        1", "zero-disks", "below 0"),
        ("05", "n == 0 {\n        return String::new()", "n <= 1 {\n        return format!(\"{fr} --> {to}\\n\")", "zero-disks", "hanoi_d(0"),
        ("06", "depth + 1", "depth", "format", "the space around them"),
        ("06", "fr, h, to, depth", "fr, to, h, depth", "first-call", "trace(2, 1, 3, 2, 0)"),
        ("06", "h, to, fr, depth", "h, fr, to, depth", "second-call", "trace(2, 1, 3, 2, 0)"),
        ("06", " + \"return\\n\"", "", "missing-step", "three lines of its own"),
        ("06", "text += &format!(\"{indent}  {fr} --> {to}\\n\")", "text = format!(\"{fr} --> {to}\\n{text}\")", "step-order", "goes on where"),
        ("07", "self.rings.pop()", "self.rings.last().map(|top| Ring::new(top.size()))", "tower-state", "only look at it"),
        ("07", "self.rings.last()", "self.rings.first()", "wrong-value", "Which ring must the new one"),
        ("07", "None => u32::MAX", "None => panic!()", "panic", "no top ring to compare with"),
        ("09", "(0..n).rev()", "0..n", "format", "upside down"),
        ("09", ":^width$", ":<width$", "format", "not in the right places"),
        ("09", "tower.get(level)", "Some(tower[level])", "panic", "too low to have a disk"),
        ("10", "on_move(n, fr, to)", "on_move(1, fr, to)", "wrong-value", "move 2 names disk 1"),
        ("10", "fr, h, to, on_move", "fr, to, h, on_move", "first-call", "(fr, to, h)"),
        ("11", "self.jobs.pop()", "self.jobs.pop().inspect(|_| self.jobs.clear())", "missing-step", "go on popping"),
        ("11", "Moves { jobs: vec!", "let _all = vec![0_u8; 1 << n.min(40)]; Moves { jobs: vec!", "out-of-memory", "all the moves first"),
        ("12", "k - middle, h, to, fr", "k - middle, h, fr, to", "second-call", "kth_move(2, 3, 1, 3, 2)"),
        ("12", "2_u64.pow(n - 1)", "2_u64.pow(n) / 2", "panic", "such as `pow`"),
        ("13", "&vec![spare; smaller.len()]", "smaller", "illegal-move", "still where `pegs` says"),
        ("14", "moves.push((fr, 2))", "moves.push((fr, to))", "illegal-move", "only move to the next peg"),
        ("15", "one_on(n - 1, far)", "two_on(n - 1, far)", "illegal-move", "one peg on from there, or two"),
        ("16", "known[n as usize] = Some(best);", "", "endless-loop", "Where could it keep"),
        ("16", "for parked in 1..n", "for parked in [n / 2].into_iter().filter(|&k| k > 0)", "wrong-value", "No fixed split"),
        ("16", "n - parked, fr, to, h2", "n - parked, fr, to, h1", "illegal-move", "stay off it"),
    ]);
}

#[test]
#[ignore = "slow: builds every exercise"]
fn each_stub_compiles_without_a_warning_and_fails_and_each_solution_passes_in_its_place() {
    let student = Student::new();
    assert!(folders().len() >= 16);
    for folder in folders() {
        let build = student.cargo(&folder, &stub(&folder), "build --quiet").output().unwrap();
        assert_eq!(String::from_utf8_lossy(&build.stderr), "", "{folder}");
        let name = if folder == "05-find-the-bug" { "endless-recursion" } else { "not-started" };
        assert_says(student.test(&folder, &stub(&folder)), name, &format!("{folder}/README.md"));
        assert_eq!(student.test(&folder, &solution(&folder)), None, "{folder}");
    }
}

#[test]
#[ignore = "slow, and true only until a student edits an exercise"]
fn exercises_start_as_their_stubs_and_cargo_run_runs_the_students_code() {
    for folder in folders() {
        assert_eq!(read(format!("exercises/{folder}/src/lib.rs")), stub(&folder), "{folder}");
    }
    let student = Student::new();
    for (folder, ending) in [
        ("04-string", "1 --> 3\n2 --> 3\n"),
        ("08-by-reference", "██2██\n ──1──  ──2──  ──3──\n"),
        ("09-draw", "Move 2\n  |     |     |   \n  |    ===  ===== \n-----------------\n\n"),
        ("10-single-step", "█1█  ►██2██◄\n ──1──  ──2──  ──3──\n"),
    ] {
        let main = format!("{folder}/src/main.rs");
        student.write(&main, &read(format!("exercises/{main}")));
        let mut command =
            assert_cmd::Command::from(student.cargo(folder, &solution(folder), "run -- 2"));
        let stdout = command.write_stdin("\n\nq\n").unwrap().stdout;
        assert!(String::from_utf8_lossy(&stdout).ends_with(ending), "{folder}");
        student.cargo(folder, &solution(folder), "run -- many").assert().code(2);
    }
}

#[test]
fn compile_error_in_one_exercise_does_not_stop_another() {
    let student = Student::new();
    student.cargo("03-count-moves", "not Rust", "test").assert().failure();
    assert_eq!(student.test("04-string", &solution("04-string")), None);
}

#[test]
fn each_readme_has_three_hints_and_rust_examples_that_run() {
    let mut source = String::new();
    for folder in folders() {
        let readme = course().join("exercises").join(&folder).join("README.md");
        assert_eq!(read(&readme).matches("<summary>Hint").count(), 3, "{folder}");
        source += &format!("#[doc = include_str!({readme:?})] mod readme{} {{}}\n", &folder[..2]);
    }
    let run = Student::new().cargo("08-by-reference", &source, "test --doc").assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stdout).contains("readme16"));
}

#[test]
fn command_in_a_report_steps_through_the_students_moves() {
    let student = Student::new();
    let wrong = solution_with("04-string", "n - 1, fr, h, to", "n - 1, fr, 2, to");
    let report = student.test("04-string", &wrong).unwrap();
    let args =
        report.lines().find_map(|it| it.strip_prefix("cargo run -p hanoi-check -- ")).unwrap();

    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hanoi-check"));
    command.args(args.split(' ')).current_dir(student.exercises.parent().unwrap());
    let stdout = command.assert().code(1).get_output().stdout.clone();
    let text = String::from_utf8(stdout).unwrap();
    assert!(
        text.contains("disk 1, 1 --> 2") && text.contains("move 2 on line 2, 1 --> 2"),
        "{text}"
    );
}
