//! `add`, and what the other commands make of its exercise.

use std::path::Path;

use hanoi_testing::CourseCopy;
use hanoi_testing::course::{exercises, files, read, root, stub, write};
use hanoi_testing::report::{assert_says, first_line, report};
use pretty_assertions::assert_eq;

use crate::copy::{handout, refused, snapshot, stdout, tool};

const PAINT: &str = "docs/examples/paint.rs";

/// Returns a copy that has all that `add` changes.
pub fn course() -> CourseCopy {
    let copy = CourseCopy::with(&["03"]);
    let check = root().join("crates/hanoi-check").display().to_string();
    let top = format!(
        "[workspace]\nresolver = '3'\nmembers = []\nexclude = ['exercises']\n\
         package = {{ edition = '2024', rust-version = '1.85' }}\n\
         dependencies.hanoi-check = {{ path = {check:?}, default-features = false }}\n"
    );
    write(copy.root.join("Cargo.toml"), &top);
    for file in ["Cargo.lock", "docs/SUMMARY.md", "docs/student-guide.md"] {
        copy.copy_in(file);
    }
    copy
}

/// Saves `code` as `file` in the course, and returns what `add` says of it.
fn add(course: &Path, file: &str, code: &str) -> String {
    write(course.join(file), code);
    stdout(&mut tool(course, &format!("add {file}")))
}

pub fn test(copy: &CourseCopy, exercise: &str, answer: &str) -> Option<String> {
    copy.answer(exercise, answer);
    report(&mut copy.cargo(exercise, "test"))
}

#[test]
fn one_file_becomes_an_exercise_with_reports_and_a_renewal_loses_no_work() {
    let copy = course();
    let said = add(&copy.root, "paint.rs", &read(PAINT));
    assert!(said.contains("`paint` has 46 cases, and must be a recursion"), "{said}");
    assert!(said.contains("handout ../homework-23 --only 23"), "{said}");
    let answer = copy.folder("23-paint/src/lib.rs");
    assert_says(test(&copy, "23-paint", &read(&answer)), "not-started", "write `paint`");
    assert!(stdout(&mut tool(&copy.root, "hint paint -n 2")).contains("Two neighbours"));

    let solution = read(copy.root.join("solutions/23-paint/src/lib.rs"));
    assert_eq!(test(&copy, "23-paint", &solution), None);
    let wrong = solution.replace("(row, col - 1), ", "");
    let failure = test(&copy, "23-paint", &wrong);
    assert_eq!(failure.as_deref().and_then(first_line), Some(10));
    assert_says(failure, "wrong-value", "no call in this loop reaches `plan[1][1]`");

    let readme = copy.folder("23-paint/README.md");
    write(&readme, "Edited by hand.");
    let said = add(&copy.root, "paint.rs", &read(PAINT).replace("a room", "a hall"));
    assert!(said.starts_with("Renewed exercises/23-paint"), "{said}");
    assert_eq!(read(answer), wrong);
    assert!(read(readme).starts_with("# 23. Paint a hall"));
    let backups = files(copy.root.join("backups"));
    assert_eq!(Vec::from_iter(backups.iter().map(read)), ["Edited by hand."]);
    let contents = read(copy.root.join("docs/SUMMARY.md"));
    assert!(contents.contains("[23. Paint a hall]"));
    assert_eq!(contents.matches("/23-paint/").count(), 1);
}

#[test]
fn edit_that_passes_is_named_until_main_has_the_input_that_shows_it() {
    let copy = course();
    let file = |inputs: &str| {
        format!(
            "//! Count the signs.\npub fn signs(numbers: &[i32]) -> i32 {{\n\
             let [first, rest @ ..] = numbers else {{ return 0 }};\n\
             let own = if *first < 0 {{ -1 }} else {{ 1 }};\n\
             own + signs(rest)\n}}\nfn main() {{ {inputs} }}"
        )
    };
    let said = add(&copy.root, "signs.rs", &file("signs(&[]); signs(&[3, 1, 4, 1]);"));
    assert!(said.contains("signs.rs:4: let own = if false"), "{said}");
    let more = "signs(&[]); signs(&[3, 1, 4, 1]); signs(&[0]); signs(&[-1, 2, -5]);";
    assert!(!add(&copy.root, "signs.rs", &file(more)).contains("signs.rs:"));
}

#[test]
fn name_that_is_taken_or_kept_is_refused() {
    let copy = course();
    write(copy.folder("23-by-hand/.stub.rs"), "");
    for (file, problem) in [
        ("23-other.rs", "taken by 23-by-hand"),
        ("By_Hand.rs", "written by hand"),
        ("03-count-moves.rs", "keeps 01 to 22 and 51 to 99"),
        ("77-late.rs", "keeps 01 to 22 and 51 to 99"),
        ("é.rs", "gives no name"),
    ] {
        write(copy.root.join(file), &read(PAINT));
        assert!(refused(tool(&copy.root, "add").arg(file)).contains(problem), "{file}");
    }
}

#[test]
#[ignore = "slow: builds each file, and waits for one that never ends"]
#[rustfmt::skip]
fn faulty_file_is_refused_at_its_line_and_changes_nothing() {
    let copy = course();
    for (function, main, problem) in [
        ("-> u32 {\nmissing }", "f(1);", "f.rs:3:1"),
        ("-> u32 {\nf(n - 1) }", "f(1);", "f.rs:3: `f(1)` panics"),
        ("-> u32 { f(n) }", "f(1);", "f.rs:2: `f(1)` has not ended when 1000 calls"),
        ("-> u32 { while n > 0 {} 1 }", "f(0); f(1);", "f.rs:2: `f(1)` has not ended after"),
        ("-> u32 { let mut v = vec![]; loop { v.push(n) } }", "f(1);", "f.rs:2: `f(1)` ends the program"),
        ("-> u32 { if n < 2 { n } else { f(n - 1) + f(n - 2) } }", "f(60);", "1000000 calls"),
        ("-> Vec<u32> { Vec::from_iter(std::collections::HashSet::<u32>::from_iter(0..n)) }", "f(9);", "f.rs:2: `f(9)` gives two results"),
        ("-> u32 { g() }\npub fn g() -> u32 { 1 }", "f(1);", "f.rs:3: `main` never calls `g`"),
        ("-> u32 { n }", "for n in 0.. { f(n); }", "f.rs:3: `main` makes more than 5000"),
        ("-> Vec<u32> { vec![7; n as usize] }", "f(9999);", "over 10000 bytes"),
        ("-> Vec<u32> { vec![7; n as usize] }", "for n in 0..999 { f(n); }", "limit of 1000000 bytes"),
        ("-> u32 { if n == 0 { 0 } else { 1 + f(n - 1) } }", "f(1);", "no input is large enough"),
        ("-> u32 {\n// task: a\nlet x = n;\n// end\nx }", "f(1);", "f.rs:3: the stub does not compile"),
        ("-> u32 { g(n) }\nfn g(n: u32) -> u32 { n }\nfn compare_f(result: u32) -> u32 { g(result) }", "f(1);", "f.rs:4: the test"),
    ] {
        let code = format!("//! Task.\npub fn f(n: u32) {function}\nfn main() {{ {main} }}");
        write(copy.root.join("f.rs"), &code);
        let before = snapshot(&copy.root);
        let said = refused(&mut tool(&copy.root, "add f.rs"));
        assert!(said.contains(problem) && said.contains("\ntip: "), "{said}");
        assert!(snapshot(&copy.root) == before, "{code}");
    }
}

#[test]
#[ignore = "slow: builds several answers"]
fn any_stored_type_is_judged_with_no_derive_and_fractions_may_round() {
    let copy = course();
    add(&copy.root, "types.rs", &read("crates/hanoi-course/tests/data/one-file/every-type.rs"));
    let build = copy.cargo("23-types", "test --no-run --quiet").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&build.stderr), "");
    let solution = read(copy.root.join("solutions/23-types/src/lib.rs"));
    let with = |old: &str, new: &str| {
        assert!(solution.contains(old), "{old}");
        test(&copy, "23-types", &solution.replace(old, new))
    };
    assert_eq!(with("a + f64::from(*b)", "f64::from(*a as f32 + b)"), None);
    assert_says(with("a + f64::from(*b)", "a * 1.001 + f64::from(*b)"), "wrong-value", "0.1001");
    assert_says(with("self.1 += 1", "self.1 += 2"), "wrong-value", "it leaves `self` as");
    assert_says(with("':'", "';'"), "wrong-value", "';'");
}

#[test]
#[ignore = "slow: builds several answers"]
fn smallest_case_is_reported_and_a_smaller_call_is_looked_up() {
    let copy = course();
    let solution = "pub fn all(text: &str, marks: (char, i8)) -> Vec<String> {\n\
        if text.is_empty() { return vec![String::new()]; }\n\
        let rest = all(&text[1..], marks);\n\
        let longer = Vec::from_iter(rest.iter().map(|rest| format!(\"{}{rest}\", &text[..1])));\n\
        [rest, longer].concat()\n}\n";
    let file = format!(
        "//! Task.\n{solution}\
         fn compare_all(mut result: Vec<String>) -> Vec<String> {{ result.sort(); result }}\n\
         fn main() {{ for text in [\"wxyz\", \"abc\"] {{ all(text, ('é', -1)); }} }}"
    );
    add(&copy.root, "all.rs", &file);
    let with = |old: &str, new: &str| test(&copy, "23-all", &solution.replace(old, new));
    assert_eq!(with("[rest, longer]", "[longer, rest]"), None);

    let failure = with("[rest, longer]", "[longer]");
    assert_says(failure.clone(), "wrong-value", r#"returns ["c"], which lacks """#);
    assert_says(failure, "wrong-value", r#"The test's call, all("abc", ('é', -1)), leads to"#);

    let loops = "pub fn all(text: &str, _: (char, i8)) -> Vec<String> {\n\
        let pick = |bits: usize| text.char_indices().filter(move |(at, _)| bits >> at & 1 == 1);\n\
        (0..1 << text.len()).map(|bits| pick(bits).map(|(_, one)| one).collect()).collect() }";
    assert_says(test(&copy, "23-all", loops), "no-recursion", "`all` is not a recursion");
}

#[test]
#[ignore = "slow: builds several answers"]
fn right_recursion_passes_whatever_its_deep_calls_return_and_a_decoy_fails() {
    let copy = course();
    let start = "pub fn is_sorted(list: &[i32]) -> bool";
    let solution =
        format!("{start} {{ list.len() < 2 || list[0] <= list[1] && is_sorted(&list[1..]) }}");
    let main = "fn main() { is_sorted(&[]); is_sorted(&[2, 1]); is_sorted(&[1, 2, 3, 4, 5, 6]); }";
    add(&copy.root, "sorted.rs", &format!("//! Task.\n{solution}\n{main}"));
    let drops = "fn drops(list: &[i32]) -> bool { list.len() > 1 && (list[0] > list[1] || drops(&list[1..])) }";
    assert_eq!(test(&copy, "23-sorted", &format!("{start} {{ !drops(list) }}\n{drops}")), None);
    let decoy = format!("{start} {{ drops(list); list.is_sorted() }}\n{drops}");
    assert_says(test(&copy, "23-sorted", &decoy), "no-recursion", "stay the same");
}

#[test]
#[ignore = "slow: builds several answers"]
fn parameter_named_result_is_compared_and_a_close_fraction_is_not_blamed() {
    let copy = course();
    let solution = "pub fn tenths(n: u8, result: &mut Vec<f64>) {\n\
        let mut sum = 0.0; for _ in 0..n { sum += 0.1; result.push(sum); } }";
    let file = format!("//! Task.\n{solution}\nfn main() {{ tenths(5, &mut vec![]); }}");
    add(&copy.root, "tenths.rs", &file);
    let wrong =
        "pub fn tenths(_: u8, result: &mut Vec<f64>) { result.extend([0.1, 0.2, 0.3, 0.4, 0.7]) }";
    assert_says(
        test(&copy, "23-tenths", wrong),
        "wrong-value",
        "and not [0.1, 0.2, 0.3, 0.4, 0.5]",
    );

    add(
        &copy.root,
        "tenths.rs",
        &(file + "fn compare_tenths(result: Vec<f64>) -> usize { result.len() }"),
    );
    assert_eq!(test(&copy, "23-tenths", wrong), None);
    let empty = "pub fn tenths(_: u8, _: &mut Vec<f64>) {}";
    assert_says(test(&copy, "23-tenths", empty), "wrong-value", "leaves `result` as []");
}

#[test]
#[ignore = "slow: builds several answers"]
#[rustfmt::skip]
fn mistakes_in_grids_and_trees_get_their_facts_and_no_false_cause() {
    let copy = course();
    let tuned = "crates/hanoi-course/tests/data/one-file/tuned";
    let cases = [
        ("berry-patch", "index-underflow", "panic", "it panics here"),
        ("maze-exit", "mark-after-calls", "endless-recursion", "this mark is set only after the calls"),
        ("tree-insert", "inserts-into-a-copy", "wrong-value", "`node` is a copy"),
        ("list-remove", "taken-not-put-back", "wrong-value", "and nothing is put back"),
        ("tree-height", "left-twice", "second-call", "No call gets Node 2, which is a child of `tree`"),
    ];
    for ((title, answer, name, phrase), number) in cases.into_iter().zip(23..) {
        add(&copy.root, &format!("{title}.rs"), &read(format!("{tuned}/{title}.rs")));
        let answer = read(format!("{tuned}/{title}/{answer}.rs"));
        assert_says(test(&copy, &format!("{number}-{title}"), &answer), name, phrase);
    }
}

#[test]
#[ignore = "slow: builds the libraries in two handouts, and for grading"]
fn exercise_that_is_added_in_a_handout_is_handed_out_taken_in_and_graded() {
    let (keep, course) = handout("--only 3");
    stdout(&mut tool(&course, "handout ../student"));
    let student = keep.path().join("student");
    let with_helper = read(PAINT).replace("= '*';", "= secret();") + "fn secret() -> char { '*' }";
    add(&course, "paint.rs", &with_helper);
    stdout(&mut tool(&course, "handout ../first --only 23 --no-hints"));
    add(&course, "later.rs", &read(PAINT));
    stdout(&mut tool(&course, "handout ../second --only 24"));
    for file in files(keep.path().join("first")) {
        let text = read(&file);
        assert!(!text.contains("secret()") && !text.contains("count += paint"), "{file:?}");
    }
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["test", "--locked", "-p", "sol23-paint"]).current_dir(&course);
    assert!(cargo.env_remove("CARGO_TARGET_DIR").output().unwrap().status.success());

    for week in ["second", "first"] {
        assert!(stdout(&mut tool(&student, &format!("update ../{week}"))).contains("Added"));
    }
    let solution = read(course.join("solutions/23-paint/src/lib.rs"));
    write(
        student.join("exercises/23-paint/src/lib.rs"),
        &solution.replace("count = 1", "count = 0"),
    );
    write(student.join("exercises/24-later/src/lib.rs"), &solution);
    assert!(stdout(&mut tool(&student, "walk 24 --format text")).contains("paint(plan="));
    let said = stdout(&mut tool(&course, "grade ../student --only 23,24 --feedback ../told"));
    assert!(said.contains("23: wrong-value") && !said.contains("24:"), "{said}");
    let told: String = files(keep.path().join("told")).iter().map(read).collect();
    assert!(told.contains("let mut count = 0") && !told.contains("hint"), "{told}");
}

#[test]
#[ignore = "slow: adds each of them again"]
fn courses_own_exercises_are_what_add_makes_of_their_files_today() {
    let copy = course();
    let mut names = exercises();
    names.retain(|name| root().join(format!("solutions/{name}/{name}.rs")).exists());
    assert!(!names.is_empty());
    for name in names {
        let folders = ["exercises", "solutions"].map(|folder| format!("{folder}/{name}"));
        folders.iter().for_each(|folder| copy.copy_in(folder));
        copy.answer(&name, &stub(&name));
        let written =
            || Vec::from_iter(folders.iter().flat_map(|own| files(copy.root.join(own))).map(read));
        let before = written();
        stdout(&mut tool(&copy.root, &format!("add solutions/{name}/{name}.rs")));
        assert!(written() == before, "add solutions/{name}/{name}.rs again");
    }
}

#[test]
#[ignore = "slow: builds several answers"]
fn link_is_said_not_to_be_put_back_only_if_that_is_so() {
    let node =
        "#[derive(Debug, Clone, PartialEq)] pub struct Node { pub left: Link, pub right: Link }
        pub type Link = Option<Box<Node>>;\n";
    let bud = "Some(Box::new(Node { left: None, right: None }))";
    let grow = |empty: &str, left: &str, right: &str| {
        format!(
            "{node}pub fn grow(link: &mut Link) {{
                let Some(node) = link else {{\n{empty}\nreturn; }};\n{left}\n{right}\n}}"
        )
    };
    let (empty, left, right) =
        (&format!("*link = {bud};"), "grow(&mut node.left);", "grow(&mut node.right);");
    let main = "fn main() { let mut tree = None; for _ in 0..6 { grow(&mut tree); } }";
    let copy = course();
    add(&copy.root, "grow.rs", &format!("//! Task.\n{}\n{main}", grow(empty, left, right)));

    let taken = "let mut child = node.left.take();\ngrow(&mut child);";
    let is_lost = grow(empty, taken, "");
    assert_says(test(&copy, "23-grow", &is_lost), "wrong-value", "is not put back");
    let is_put_back = grow(empty, &format!("{taken}\nnode.left = child;"), "");
    let report = test(&copy, "23-grow", &is_put_back).unwrap();
    assert!(!report.contains("put back"), "{report}");
}
