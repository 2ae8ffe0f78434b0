//! The README and the pages under `docs/` say what the course really does.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use pretty_assertions::assert_eq;

use crate::copy::{BINARY, course, read};
use crate::terminal::Terminal;

/// Returns the files under `folder` whose names end in `.extension`.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("target") {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push(path);
        }
    }
    found
}

fn pages() -> Vec<PathBuf> {
    let folders = ["docs", "exercises"].map(|folder| files(&course().join(folder), "md"));
    [folders.concat(), vec![course().join("README.md")]].concat()
}

/// Returns the text between each `open` and the next `close`.
fn between(text: &str, open: &str, close: &str) -> Vec<String> {
    text.split(open).skip(1).map(|rest| rest.split(close).next().unwrap().to_string()).collect()
}

fn blocks(language: &str) -> Vec<String> {
    let text: String = pages().iter().map(read).collect();
    let blocks = between(&text, &format!("```{language}\n"), "```");
    assert!(!blocks.is_empty());
    blocks
}

/// A `cargo test` in the top folder has built every crate's binary already. One with `-p` has not.
fn binary(name: &str) -> PathBuf {
    let path = Path::new(BINARY).with_file_name(format!("{name}{EXE_SUFFIX}"));
    if !path.exists() {
        Command::new(env!("CARGO")).args(["build", "-p", name]).assert().success();
    }
    path
}

#[test]
fn console_examples_print_what_the_pages_show() {
    for block in blocks("console") {
        let (pipeline, expected) = block.split_once('\n').unwrap();
        let mut text = Vec::new();
        for command in pipeline.strip_prefix("$ ").unwrap().split(" | ") {
            let (cargo, args) = command.split_once(" -- ").unwrap();
            let name = cargo.strip_prefix("cargo run -q").unwrap().strip_prefix(" -p ");
            let mut command = Command::new(binary(name.unwrap_or("hanoi-viz")));
            command.args(args.split(' ')).current_dir(course()).write_stdin(text);
            let output =
                command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS").output().unwrap();
            text = [output.stdout, output.stderr].concat();
        }
        assert_eq!(String::from_utf8(text).unwrap(), expected, "{pipeline}");
    }
}

#[test]
fn quoted_code_is_in_the_source() {
    let source: String = files(&course().join("crates"), "rs").iter().map(read).collect();
    for block in blocks("rust,ignore") {
        assert!(source.contains(&block), "{block}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = heading.chars().filter(|&it| it.is_alphanumeric() || it == ' ' || it == '-');
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    for page in pages() {
        for link in between(&read(&page), "](", ")").iter().filter(|it| !it.starts_with("https:")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let text = read(if file.is_empty() { page.clone() } else { page.with_file_name(file) });
            let mut headings = text.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(wanted.is_empty() || headings.any(|it| it == wanted), "{link} in {page:?}");
        }
    }
}

#[test]
fn every_mistake_has_a_section_and_every_exercise_a_row() {
    let mut names = between(&read("crates/hanoi-check/src/mistake.rs"), "=> \"", "\"");
    let mut sections = between(&read("docs/mistakes.md"), "\n### ", "\n");
    names.sort();
    sections.sort();
    assert_eq!(sections, names);

    for readme in files(&course().join("exercises"), "md") {
        let folder = readme.parent().unwrap().file_name().unwrap().to_str().unwrap();
        assert!(read("docs/student-guide.md").contains(&format!("| `{folder}`")), "{folder}");
        assert!(
            read("docs/grading.md").contains(&format!("exercises/{folder}/Cargo.toml")),
            "{folder}"
        );
    }
}

#[test]
fn lectures_keys_lead_to_what_the_page_says() {
    let walks = between(&read("docs/lectures.md"), "Run `hanoi-viz walk", "\n\nSet exercises");
    assert_eq!(walks.len(), 2);
    for walk in walks {
        let args = format!("walk{}", walk.split('`').next().unwrap());
        let mut terminal = Terminal::run(binary("hanoi-viz").to_str().unwrap(), &args, (80, 24));
        terminal.expect("q quit");
        for row in walk.lines().filter_map(|line| line.trim().strip_prefix("| `")) {
            let cells: Vec<&str> = row.split(" | ").collect();
            let keys =
                cells[0].replace(['`', ' '], "").replace("Space", " ").replace("Enter", "\r");
            terminal.press(&keys).expect(cells[1]);
        }
    }
}
