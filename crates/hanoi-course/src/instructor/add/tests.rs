//! What is written from an author's file, and what is refused before anything is built.

use std::collections::BTreeSet;

use hanoi_check::tutor::exchange::Refusal;
use pretty_assertions::assert_eq;

use super::name::Name;
use super::program::Program;
use super::readme::Readme;
use super::signature::Signature;
use super::{contents, library, test};

fn name() -> Name {
    Name { number: "23".to_string(), title: "ours".to_string() }
}

fn stub(file: &str) -> String {
    library::stub(&Program::read(file).unwrap(), "Stub.", &BTreeSet::new())
}

const WITH_HELPERS: &str = "//! Task.
use std::collections::{HashMap, HashSet};

const LIMIT: u32 = 3;

#[derive(Debug)]
struct Bag {
    items: HashSet<u32>,
}

// The trick is a memo.
impl Bag {
    fn secret(&self) -> HashMap<u32, u32> { HashMap::new() }

    /// Counts.
    pub fn count(&self, mut bag: u32) -> usize {
        bag += LIMIT;
        self.secret().len() + bag as usize
    }
}

fn bag() -> Bag { Bag { items: HashSet::new() } }

const SECRET: usize = 4;

fn main() { assert_eq!(bag().count(1), SECRET); }
";

#[test]
fn stub_has_the_types_and_signatures_and_nothing_of_the_solution() {
    let expected = r#"//! Stub.

use std::collections::HashSet;

pub const LIMIT: u32 = 3;

#[derive(Debug)]
pub struct Bag {
    pub items: HashSet<u32>,
}

impl Bag {
    /// Counts.
    pub fn count(&self, bag: u32) -> usize {
        todo!("write `count`, first for self={self:?}, bag={bag:?}")
    }
}
"#;
    assert_eq!(stub(WITH_HELPERS), expected);
}

#[test]
fn solution_lacks_what_only_main_uses_and_its_draft_keeps_each_line_in_place() {
    let program = Program::read(WITH_HELPERS).unwrap();
    let in_place = library::solution_in_place(&program);
    for solution in [&library::solution(&program, "Solution."), &in_place] {
        assert!(solution.contains("fn secret") && solution.contains("{HashMap, HashSet}"));
        assert!(!solution.contains("fn bag") && !solution.contains("fn main"), "{solution}");
    }
    assert!(syn::parse_file(&in_place).is_ok() && !in_place.contains("SECRET"), "{in_place}");
    assert_eq!(in_place.lines().nth(16), WITH_HELPERS.lines().nth(16));
}

#[test]
fn marks_cut_only_their_lines_and_a_function_that_reaches_none_is_given() {
    let file = r#"//! Task.
pub fn given() -> u32 { 1 }

pub fn sum(n: u32) -> u32 { helper(n) }

fn helper(n: u32) -> u32 {
    // task: stop at "0" {soon}
    if n == 0 { return 0; }
    // end
    //Task: go on
    given() + helper(n - 1)
    // End.
}

fn oracle(n: u32) -> u32 { n }

fn main() { assert_eq!(sum(3), oracle(3)); }
"#;
    let expected = r#"//! Stub.

pub fn given() -> u32 { 1 }

pub fn sum(n: u32) -> u32 { helper(n) }

fn helper(n: u32) -> u32 {
    todo!("stop at \"0\" {{soon}}");
    todo!("go on")
}
"#;
    assert_eq!(stub(file), expected);
    let program = Program::read(file).unwrap();
    assert_eq!(Vec::from_iter(program.asked().iter().map(|part| part.path())), ["sum"]);
}

#[test]
fn function_is_tested_after_those_that_it_uses() {
    let program = Program::read("pub fn top() -> u8 { base() } pub fn base() -> u8 { 1 }").unwrap();
    assert_eq!(Vec::from_iter(program.asked().iter().map(|part| part.path())), ["base", "top"]);
}

#[test]
fn readme_folds_each_hint_with_its_code_and_no_text_that_only_looks_like_one() {
    let comment = "# Ours\n\nDo it.\n\n## Example\n\n```text\nHint: shown\n```\n\n## Hints\n\nHint: One.\n\
                   Hint 2: Two:\n\nso\n\n```\nsecret()\n```\n\nNext: [more](a.md).";
    let file: String = comment.lines().map(|line| format!("//! {line}\n")).collect();
    let program = Program::read(&(file + "pub fn f() {}")).unwrap();
    let Readme { title, text, .. } = Readme::new(&program, &name()).unwrap();
    assert_eq!(title, "Ours");
    let (task, hints) = text.split_once("## Hints\n\n").unwrap();
    assert!(task.starts_with("# 23. Ours\n\nDo it.\n\nEdit `src/lib.rs`"), "{task}");
    assert!(task.ends_with("## Example\n\n```text\nHint: shown\n```\n\n"), "{task}");
    assert_eq!(
        hints,
        "<details>\n<summary>Hint 1</summary>\n\nOne.\n\n</details>\n\n\
         <details>\n<summary>Hint 2</summary>\n\nTwo:\n\nso\n\n```\nsecret()\n```\n\n</details>\n\n\
         Next: [more](a.md).\n"
    );
}

#[test]
fn entry_in_the_contents_ends_its_part_and_is_renewed_in_place() {
    let page = "# The course\n\n- [A](a.md)\n  - [B](b.md)\n\n# Optional\n\n- [C](c.md)\n";
    let added = contents::summary(page, &name(), "Old");
    let renewed = contents::summary(&added, &name(), "a[0]");
    let entry = "- [23. a\\[0\\]](exercises/23-ours/README.md)";
    assert_eq!(renewed, page.replace("(b.md)\n", &format!("(b.md)\n{entry}\n")));
    assert!(contents::summary(page, &name(), "D (optional)").ends_with("23-ours/README.md)\n"));
}

fn first_refusal(code: &str) -> Result<String, Refusal> {
    let program = Program::read(&format!("//! Task.\n{code}"))?;
    let functions = program.asked().into_iter().map(|part| Signature::new(&program, part));
    test::recording(&program, &functions.collect::<Result<Vec<Signature<'_>>, Refusal>>()?)
}

#[test]
#[rustfmt::skip]
fn what_can_make_no_exercise_is_refused_at_its_line() {
    for (code, line, problem) in [
        ("fn f() {}", 1, "no `pub fn`"),
        ("pub fn f() -> u8 { 1 }", 1, "no `main`"),
        ("\npub fn f(n: u8) {}", 3, "returns nothing"),
        ("pub fn f<T>(n: T) -> T { n }", 2, "is generic"),
        ("pub fn f(\ng: &dyn Fn()) -> u8 { 1 }", 3, "the type `dyn Fn()`"),
        ("pub fn f() -> Option<&'static mut u8> { None }", 2, "&'static mut u8"),
        ("struct A {\nb: RefCell<u8> }\npub fn f(a: A) -> u8 { 1 } fn main() {}", 3, "`RefCell<u8>`"),
        ("pub fn f() -> u8 { 1 }\nfn compare_g() {}", 3, "belongs to no function"),
        ("pub fn f() -> u8 { 1 }\nfn compare_f(n: u8) {} fn main() {}", 3, "stands for no value"),
        ("pub fn f() -> u8 {\n// task: a\n1 }", 3, "has no end"),
        ("pub fn f() -> u8 {\n1 // task: a\n// end\n}", 3, "follows some code"),
        ("mod ours {}\npub fn f() -> u8 { 1 }", 2, "can't have a module"),
        ("pub fn f() -> u8 { 1 }\nfn compare_f(result: &mut u8) {} fn main() {}", 3, "`&mut u8`"),
        ("// task: a\npub fn f() -> u8 { 1 }\n// end", 2, "not inside a `pub fn`"),
    ] {
        let refusal = first_refusal(code).expect_err(code);
        assert!(refusal.line == line && refusal.problem.contains(problem), "{code}: {refusal:?}");
    }
}

#[test]
fn call_limit_becomes_a_sentence_and_one_that_is_no_number_is_refused() {
    let readme = |limit: &str| {
        let text = format!("//! # Count\n//!\n//! Do it.\n//!\n//! {limit}\npub fn count() {{}}");
        Readme::new(&Program::read(&text).unwrap(), &name())
    };
    for line in ["Call limit: 30", "**Call limit:** 30.", "call limit:30"] {
        let Readme { text, call_limit, .. } = readme(line).unwrap();
        assert_eq!(call_limit, Some(30));
        assert!(text.contains("at most **30 times**") && !text.contains("limit"), "{text}");
    }
    for line in ["Call limit: few", "Call limit: 0", "Call limit: 3\n//! Call limit: 4"] {
        assert_eq!(readme(line).err().map(|refusal| refusal.line), Some(5), "{line}");
    }
}
