//! Turns the course's pages, which are written to be read where they lie, into the book's.
//!
//! This is a preprocessor of mdBook's: the book comes in as JSON, and goes out as JSON.

use std::io;

use pulldown_cmark::{Options, Parser, html};
use regex_lite::{Captures, Regex};
use serde_json::Value;

pub fn run() -> io::Result<()> {
    let (_context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    prepare_chapters(&mut book["items"]);
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn prepare_chapters(items: &mut Value) {
    let items = items.as_array_mut().into_iter().flatten();
    for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
        let page = chapter["content"].as_str().unwrap_or_default().replace("\r\n", "\n");
        chapter["content"] = hide_answers(&split_commands(&relink(&page))).into();
        prepare_chapters(&mut chapter["sub_items"]);
    }
}

/// In the course's folder, `exercises` lies beside `docs`. In the book it lies among the pages.
fn relink(page: &str) -> String {
    page.replace("](../exercises/", "](exercises/").replace("](../../docs/", "](../../")
}

/// Gives a command a block apart from its output, so that the copy button takes the command alone.
fn split_commands(page: &str) -> String {
    let command = Regex::new(r"```console\n\$ (.*)\n").expect("the pattern is valid");
    command.replace_all(page, "```sh\n$1\n```\n\n```console\n").into_owned()
}

/// The search index has all of a page but its scripts. So a script writes out what is folded away.
fn hide_answers(page: &str) -> String {
    let folded = Regex::new(r"(?s)</summary>(.*?)</details>").expect("the pattern is valid");
    let link = Regex::new(r##"(<a href="[^":]*)\.md([#"])"##).expect("the pattern is valid");
    let as_script = |found: &Captures<'_>| {
        let mut answer = String::new();
        html::push_html(&mut answer, Parser::new_ext(&found[1], Options::ENABLE_TABLES));
        let answer = Value::from(link.replace_all(&answer, "$1.html$2")).to_string();
        let answer = answer.replace('<', "\\u003c");
        format!("</summary><script>document.currentScript.outerHTML = {answer}</script></details>")
    };
    folded.replace_all(page, as_script).into_owned()
}
