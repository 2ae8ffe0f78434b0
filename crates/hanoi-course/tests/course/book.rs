//! `hanoi-course book`, as mdBook runs it for somebody else's book.

use std::path::Path;

use assert_cmd::Command;
use hanoi_testing::course::{read, write};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::copy::{refused, stdout, tool};
use crate::docs::between;

/// The one page of the book in `root` comes with this `content`.
fn book(root: &Path, content: &str) -> Command {
    let context = json!({ "root": root, "config": { "book": { "src": "src" } } });
    let chapter = json!({ "content": content, "source_path": "a.md", "sub_items": [] });
    let mut command = tool(root, "book");
    command.write_stdin(json!([context, { "items": [{ "Chapter": chapter }] }]).to_string());
    command
}

#[test]
fn only_a_walk_block_gets_a_frame_and_the_page_is_otherwise_unchanged() {
    let page = "[x](../exercises/y.md)\n\n````md\n```rust,walk\nnot Rust\n```\n````\n\n\
                - A list\n\n  ```rust,walk,step:2\n  # let text = \"</iframe>\";\n  text.len();\n  ```";
    let folder = tempfile::tempdir().unwrap();
    let book: Value = serde_json::from_str(&stdout(&mut book(folder.path(), page))).unwrap();
    let content = book["items"][0]["Chapter"]["content"].as_str().unwrap();
    let frame = content.strip_prefix(page).unwrap().strip_prefix("\n  \n  <iframe ").unwrap();
    assert_eq!(frame.trim_end().lines().count(), 1);
    assert_eq!(frame.matches('<').count(), 1);
    assert!(frame.contains("&quot;start&quot;:1"));

    tool(folder.path(), "book supports html").assert().success();
    tool(folder.path(), "book supports epub").assert().code(1);
}

#[test]
fn block_that_does_not_compile_is_named_by_its_lines_in_the_authors_file() {
    let page = "{{#include long.md}}\n\n```rust,walk\nlet n = 1;\nlet m: bool = n;\n```\n";
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("src/a.md"), page);
    let said = refused(&mut book(folder.path(), &page.replace("{{#include long.md}}", "1\n2\n3")));
    assert!(said.contains("a.md:3: ") && said.contains("a.md:5:15"), "{said}");
}

#[test]
fn lesson_4_shows_the_example_files_as_they_are() {
    let blocks = between(&read("docs/lesson-4-recipe.md"), "```rust,walk", "```");
    let codes: Vec<&str> = blocks.iter().map(|block| block.split_once('\n').unwrap().1).collect();
    assert_eq!(
        codes[1..],
        ["fib", "memo", "queens"].map(|name| read(format!("docs/examples/{name}.rs")))
    );
}
