//! The README and the pages under `docs/` say what the course really does.

use std::path::PathBuf;

use assert_cmd::Command;
use hanoi_testing::course::{self, read};
use hanoi_testing::{CommandBuilder, CourseCopy, Terminal};
use pretty_assertions::assert_eq;

use crate::copy::{binary, stdout, tool};

/// Returns the files under `folder` whose names end in `.extension`.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut files = course::files(folder);
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    files
}

pub fn pages() -> Vec<PathBuf> {
    [
        files("docs", "md"),
        files("exercises", "md"),
        files("README.md", "md"),
        files("crates/README.md", "md"),
    ]
    .concat()
}

/// Returns the text between each `open` and the next `close`.
pub fn between(text: &str, open: &str, close: &str) -> Vec<String> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap().to_string()).collect()
}

/// Returns the text of all the course's own pages.
fn own_text() -> String {
    pages().iter().filter(|page| !course::is_instructors(page)).map(read).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let blocks = between(&own_text(), &format!("```{language}\n"), "```");
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn console_examples_print_what_the_pages_show() {
    for block in blocks("console") {
        let (pipeline, expected) = block.split_once('\n').unwrap();
        let mut text = Vec::new();
        let mut status = Some(0);
        for command in pipeline.strip_prefix("$ ").unwrap().split(" | ") {
            let (cargo, args) = command.split_once(" -- ").unwrap();
            let name = cargo.strip_prefix("cargo run -q").unwrap().strip_prefix(" -p ");
            let mut command = Command::new(binary(name.unwrap_or("hanoi-viz")));
            command.args(args.split(' ')).current_dir(course::root()).write_stdin(text);
            let output =
                command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS").output().unwrap();
            assert_eq!(status, Some(0), "only the last command may fail: {pipeline}");
            status = output.status.code();
            text = [output.stdout, output.stderr].concat();
        }
        // On Windows, `hanoi-check` puts a pattern in double quotes.
        let plain = |text: &str| text.replace('"', if cfg!(windows) { "'" } else { "\"" });
        assert_eq!(plain(&String::from_utf8(text).unwrap()), plain(expected), "{pipeline}");
        let is_wrong_list = expected.starts_with("verdict:") && expected.contains("\nerror[")
            || expected.starts_with(r#"{"verdict":"#) && !expected.contains("shortest");
        let due = if expected.starts_with("error:") { 2 } else { i32::from(is_wrong_list) };
        assert_eq!(status, Some(due), "{pipeline}");
    }
}

#[test]
fn each_block_of_commands_in_the_book_has_one_command_to_paste() {
    let text: String = files("docs", "md").iter().map(read).collect();
    let blocks = between(&text, "```sh\n", "```");
    assert!(blocks.len() > 20);
    for block in blocks {
        assert!(block.trim().lines().count() == 1 && !block.contains(" #"), "{block}");
    }
}

#[test]
fn quoted_code_is_in_the_source() {
    // The tests' data has wrong answers, in which a stale quote could be found.
    let mut paths = [files("crates", "rs"), files("docs/examples", "rs")].concat();
    paths.retain(|path| !path.ancestors().any(|folder| folder.ends_with("tests/data")));
    let source: String = paths.iter().map(read).collect();
    for block in blocks("rust,ignore") {
        assert!(source.contains(&block), "{block}");
    }
}

/// Stable rustdoc accepts any error at all in a `compile_fail` block, whatever code it names.
#[test]
fn examples_that_must_not_compile_get_the_error_that_they_name() {
    let docs = read("crates/hanoi-towers/src/ring.rs").replace("/// ", "").replace("///", "");
    let text = docs.replace("```compile", "```rust,compile") + &own_text();
    let examples = between(&text, "```rust,compile_fail,", "```");
    assert!(examples.len() >= 3);

    let scratch = tempfile::tempdir().unwrap();
    let rustc = |args: &str, file: PathBuf| {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--emit=metadata", "--crate-type=lib", "-L."]);
        rustc.args(args.split(' ')).arg(file).current_dir(&scratch).assert()
    };
    rustc("--crate-name hanoi_towers", course::root().join("crates/hanoi-towers/src/lib.rs"))
        .success();
    for example in examples {
        let (code, body) = example.split_once('\n').unwrap();
        let file = scratch.path().join("example.rs");
        course::write(&file, &format!("pub fn example() {{\n{body}}}"));
        let run = rustc("--extern hanoi_towers", file).failure();
        let errors = between(&String::from_utf8_lossy(&run.get_output().stderr), "error[", "]");
        assert!(
            !errors.is_empty() && errors.iter().all(|error| error == code),
            "{errors:?}: {example}"
        );
    }
}

#[test]
fn every_mistake_has_a_section_and_every_exercise_a_row() {
    let source = read("crates/hanoi-check/src/diagnosis/mistake.rs");
    let mut names = between(source.split_once("\nmistakes!").unwrap().1, " = \"", "\"");
    let mut sections = between(&read("docs/mistakes.md"), "\n### ", "\n");
    names.sort();
    sections.sort();
    assert_eq!(sections, names);

    for readme in files("exercises", "md") {
        let folder = readme.parent().unwrap().file_name().unwrap().to_str().unwrap();
        assert!(read("docs/student-guide.md").contains(&format!("`{folder}`")), "{folder}");
        assert!(
            read("docs/SUMMARY.md").contains(&format!("(exercises/{folder}/README.md)")),
            "{folder}"
        );
    }
}

#[test]
fn each_crate_has_the_licence_and_a_line_on_both_maps() {
    let manifests = files("crates", "toml");
    assert!(!manifests.is_empty());
    for folder in manifests.iter().map(|manifest| manifest.parent().unwrap()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        assert!(
            name == "hanoi-testing" || read(folder.join("LICENSE")) == read("LICENSE"),
            "{name}"
        );
        for page in ["crates/README.md", "docs/architecture.md"] {
            assert!(read(page).contains(&format!("| `{name}` |")), "{name} in {page}");
        }
    }
}

#[test]
fn each_walkthrough_of_a_lesson_is_also_an_example_file() {
    let examples: Vec<String> = files("docs/examples", "rs").iter().map(read).collect();
    let mut lessons = files("docs", "md");
    lessons.retain(|page| page.file_name().unwrap().to_string_lossy().starts_with("lesson-"));
    let blocks = between(&String::from_iter(lessons.iter().map(read)), "```rust,walk", "```");
    assert_eq!(blocks.len(), 9);
    for block in blocks {
        let (_options, code) = block.split_once('\n').unwrap();
        assert!(examples.iter().any(|example| example.contains(code)), "{code}");
    }
}

#[test]
fn lectures_keys_lead_to_what_the_page_says() {
    let page = read("docs/lectures.md");
    let walks: Vec<&str> = page.split("```sh\n").filter(|part| part.contains("| Keys |")).collect();
    assert_eq!(walks.len(), 7);
    let copy = CourseCopy::whole();
    copy.copy_in("docs/broken");
    copy.copy_in("docs/examples");
    for walk in walks {
        let mut words = walk.lines().next().unwrap().split_whitespace();
        let mut command = CommandBuilder::new(binary(words.next().unwrap()));
        command.args(words);
        command.cwd(&copy.root);
        command.env_remove("CARGO_TARGET_DIR");
        let mut terminal = Terminal::spawn(command, (80, 24));
        terminal.expect("q quit");
        let table = walk.lines().skip_while(|line| !line.contains("| Keys |"));
        for row in table
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.trim().strip_prefix("| `"))
        {
            let cells: Vec<&str> = row.split(" | ").collect();
            let keys =
                cells[0].replace(['`', ' '], "").replace("Space", " ").replace("Enter", "\r");
            terminal.press(&keys).expect(cells[1]);
        }
    }
}

#[test]
fn walkthrough_pages_are_those_that_the_command_writes_today() {
    for (page, lesson) in [("walk-1", "string"), ("walk-2", "towers")] {
        let mut command = Command::new(binary("hanoi-viz"));
        let fresh = stdout(command.args(["3", "--format", "html", "--lesson", lesson]));
        let kept = read(format!("docs/{page}.html"));
        let kept = kept.lines().filter(|line| !line.starts_with("<a id=\"back\""));
        let is_current = kept.eq(fresh.lines());
        assert!(is_current, "run `cargo run --example pictures`");
    }
    let tree =
        stdout(&mut tool(&course::root(), "walk docs/examples/fib.rs --call fib(6) --format svg"));
    assert!(read("docs/fib.svg") == tree, "run `cargo run --example pictures`");
}

#[test]
fn output_of_the_lessons_own_programs_can_be_judged() {
    for (name, flags) in [
        ("hanoi-towers", ""),
        ("hanoi-viz", ""),
        ("hanoi-viz", "--ascii"),
        ("hanoi-viz", "--format json"),
    ] {
        for disks in ["1", "3", "12"] {
            let moves =
                stdout(Command::new(binary(name)).arg(disks).args(flags.split_whitespace()));
            let mut check = Command::new(binary("hanoi-check"));
            assert!(
                stdout(check.args(["--disks", disks]).write_stdin(moves))
                    .starts_with("verdict: shortest")
            );
        }
    }
}
