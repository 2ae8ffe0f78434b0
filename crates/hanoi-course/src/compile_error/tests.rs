//! The page on compiler errors, against the real compiler.

use std::collections::HashSet;
use std::process::Command;

use hanoi_testing::course::{files, read, root, write};
use hanoi_trace::cargo::{self, Diagnostic};
use pretty_assertions::assert_eq;
use serde_json::json;
use tempfile::TempDir;
use textwrap::core::display_width;

use super::entry::{self, Entry};
use super::{PAGE, report};

/// What `watch` has left of 24 rows, under its heading and above its keys.
const ROWS: usize = 21;

/// Compiles code that may use `hanoi_towers`.
struct Rustc(TempDir);

impl Rustc {
    fn new() -> Rustc {
        let rustc = Rustc(tempfile::tempdir().unwrap());
        let towers = root().join("crates/hanoi-towers/src/lib.rs");
        assert!(
            rustc
                .command()
                .arg("--crate-name=hanoi_towers")
                .arg(towers)
                .status()
                .unwrap()
                .success()
        );
        rustc
    }

    fn command(&self) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--emit=metadata", "--crate-type=lib", "-L."]);
        rustc.current_dir(&self.0);
        rustc
    }

    fn first_error(&self, code: &str) -> Option<Diagnostic> {
        write(self.0.path().join("lib.rs"), code);
        let arguments = ["--error-format=json", "--extern=hanoi_towers", "lib.rs"];
        let output = self.command().args(arguments).output().unwrap();
        let errors = cargo::diagnostics(&String::from_utf8(output.stderr).unwrap(), "error");
        assert_eq!(output.status.success(), errors.is_empty());
        errors.into_iter().next()
    }

    fn shown(&self, code: &str) -> String {
        plain(&report(&self.first_error(code).unwrap(), &entries()))
    }
}

fn entries() -> Vec<Entry> {
    entry::parse(&read(PAGE)).unwrap()
}

fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

#[track_caller]
fn assert_clean(report: &str) {
    assert!(report.lines().all(|line| display_width(line) <= 80), "{report}");
    for noise in ["/rustc/", "library/core", "other types implement", "\x1b"] {
        assert!(!report.contains(noise), "{report}");
    }
}

#[test]
#[ignore = "rests on rustc's wording"]
fn each_example_gets_its_own_entry_on_one_screen_and_its_repair_compiles() {
    let rustc = Rustc::new();
    let entries = entries();
    let page = read(PAGE);
    let quotes = page.split("\n### ").skip(1).map(|entry| entry.split_once("\n> ").unwrap().1);
    let mut anchors = HashSet::new();
    for (entry, quote) in entries.iter().zip(quotes) {
        let in_function = |code: &str| format!("fn example() {{\n{code}}}\n");
        let error = rustc.first_error(&in_function(&entry.example)).expect(&entry.title);
        let shown = plain(&report(&error, &entries));
        assert!(shown.ends_with(&format!("#{}", entry.anchor())), "{}:\n{shown}", entry.title);
        // The rest of a message changes with the version of Rust.
        assert_eq!(shown.split(':').next(), quote.split(':').next(), "{}", entry.title);
        assert_clean(&shown);
        assert!(shown.lines().count() <= ROWS, "{shown}");
        let error = rustc.first_error(&in_function(&entry.repair));
        assert_eq!(error.map(|error| error.rendered), None);
        assert!(anchors.insert(entry.anchor()), "{}", entry.title);
    }
    assert!(anchors.len() > 50);
}

#[test]
#[ignore = "rests on rustc's wording"]
fn error_with_no_entry_has_rustcs_words_and_nothing_of_its_library() {
    let rustc = Rustc::new();
    let expected = "\
error[E0308]: mismatched types
  --> lib.rs:1:35
   1 | fn top(pile: u8) -> Option<u8> {  pile }
     |                                   ^^^^ expected `Option<u8>`, found `u8`
help: try wrapping the expression in `Some`
   1 | fn top(pile: u8) -> Option<u8> {  Some(pile) }";
    assert_eq!(rustc.shown("fn top(pile: u8) -> Option<u8> {  pile }"), expected);

    for code in [
        "fn f() { 1.5 + 2_u8; }",
        "fn f() { assert_eq!(f, 1); }",
        "fn f() { [1].iter().sum::<String>(); }",
    ] {
        let shown = rustc.shown(code);
        assert_clean(&shown);
        assert!(shown.contains(code) && !shown.contains(PAGE), "{shown}");
    }
}

#[test]
#[ignore = "rests on rustc's wording"]
fn mark_stays_under_its_code_in_a_long_line_with_tabs_and_wide_letters() {
    let rustc = Rustc::new();
    for start in ["\t\"塔é\";".to_string(), "\"汉诺塔 \x1b[2J\"; ".repeat(40)] {
        let shown = rustc.shown(&format!("fn f() {{\n{start} null; {start} }}"));
        assert_clean(&shown);
        let column = |text: &str| {
            let line = shown.lines().skip(2).find(|line| line.contains(text)).unwrap();
            display_width(line.split(text).next().unwrap())
        };
        assert_eq!(column("null"), column("^^^^"), "{shown}");
    }
}

/// The wordings are those of Rust 1.95, and those of 1.96 for E0599 and of 1.99 for E0423.
#[test]
fn error_gets_the_same_entry_in_its_older_and_its_newer_wording() {
    let e0423 = |wanted: &str, kind: &str, name: &str| {
        let newer = format!(
            "cannot find {wanted} `{name}` in this scope not found in this scope \
             a {kind} named `{name}` exists in another namespace"
        );
        ("E0423", [format!("expected {wanted}, found {kind} `{name}`"), newer])
    };
    let e0599 = |name: &str| {
        let wordings = ["function or associated item", "associated function or constant"];
        (
            "E0599",
            wordings.map(|kind| format!("no {kind} named `{name}` found for struct `String`")),
        )
    };
    let entries = entries();
    let text_of_a_number = "a-number-has-to-be-made-into-text";
    for ((code, messages), line, anchor) in [
        (e0423("function", "macro", "print"), "«print»(x)", "printing-is-println"),
        (e0423("value", "macro", "vec"), "«vec»[1]", "a-macros-name-has-an-exclamation-mark"),
        (e0423("function", "builtin type", "str"), "«str»(x)", text_of_a_number),
        (e0423("value", "struct", "String"), "«String».valueOf(x)", text_of_a_number),
        (e0423("value", "struct", "String"), "«String».format(x)", "format-puts-values-into-text"),
        (e0423("value", "struct", "Vec"), "«Vec».new()", "a-name-needs-its-type-in-front"),
        (e0599("format"), "String::«format»(x)", "format-puts-values-into-text"),
        (e0599("valueOf"), "String::«valueOf»(x)", text_of_a_number),
    ] {
        for message in messages {
            let error = made_up(code, &message, line);
            assert_eq!(entry::find(&entries, &error).map(Entry::anchor).as_deref(), Some(anchor));
        }
    }
}

/// Returns an error about the part of `line` that stands between `«` and `»`.
fn made_up(code: &str, message: &str, line: &str) -> Diagnostic {
    let parts: Vec<&str> = line.split(['«', '»']).collect();
    let text = json!({
        "text": parts.concat(),
        "highlight_start": parts[0].len() + 1,
        "highlight_end": parts[0].len() + parts[1].len() + 1,
    });
    let error = json!({
        "level": "error",
        "code": { "code": code },
        "message": message,
        "spans": [{ "file_name": "lib.rs", "line_start": 1, "text": [text] }],
        "children": [{ "message": "use the path separator to refer to an item" }],
    });
    cargo::diagnostics(&error.to_string(), "error").remove(0)
}

#[test]
fn page_with_other_line_ends_is_the_same_and_a_faulty_pattern_is_named() {
    let lines = |page: &str| Vec::from_iter(entry::parse(page).unwrap().iter().map(Entry::lines));
    assert_eq!(lines(&read(PAGE).replace('\n', "\r\n")), lines(&read(PAGE)));
    let error = entry::parse("\n### Mine\n\n<!-- says: (E0308 -->\n").err().unwrap();
    assert!(error.starts_with("Mine: "), "{error}");
}

/// An attempt's first line names the entry that it gets, or `none`, and then what a teacher would say.
#[test]
#[ignore = "slow: compiles some hundred attempts"]
fn beginners_attempts_keep_their_entries() {
    let rustc = Rustc::new();
    let entries = entries();
    let attempts = files("crates/hanoi-course/tests/data/compile-errors");
    assert!(!attempts.is_empty());
    for file in attempts {
        let code = read(&file);
        let error = rustc.first_error(&code).unwrap();
        let found = entry::find(&entries, &error).map_or("none".to_string(), Entry::anchor);
        assert!(code.starts_with(&format!("// {found}: ")), "{file:?} gets {found}");
        let shown = plain(&report(&error, &entries));
        assert_clean(&shown);
        assert!(shown.lines().count() <= ROWS, "{shown}");
    }
}
