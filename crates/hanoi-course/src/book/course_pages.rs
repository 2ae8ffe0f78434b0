//! Turns the course's own pages, which are written to be read where they lie, into the book's.

use pulldown_cmark::{Options, Parser, html};
use regex_lite::{Captures, Regex};
use serde_json::Value;

use super::walks::frame;

/// `path` is where the page is in the book.
pub(super) fn prepare(page: &str, path: &str) -> String {
    let page = with_commands(&embed_walkthroughs(page), path);
    hide_answers(&split_commands(&relink(&page)))
}

/// Shows the walkthrough of a lesson's function under the paragraph that links to it.
fn embed_walkthroughs(page: &str) -> String {
    let linking = Regex::new(r"\]\((walk-\d\.html)\).*\n(?:.+\n)*").expect("the pattern is valid");
    let with_frame = |found: &Captures<'_>| format!("{}\n{}\n", &found[0], frame("src", &found[1]));
    linking.replace_all(page, with_frame).into_owned()
}

/// An exercise's page is not in its folder, so it says how to get there, before its first section.
fn with_commands(page: &str, path: &str) -> String {
    let Some(folder) = path.strip_suffix("/README.md").filter(|_| path.starts_with("exercises/"))
    else {
        return page.to_string();
    };
    let (task, rest) = page.split_at(page.find("\n## ").unwrap_or(page.len()));
    format!(
        "{task}\nFrom the course's top folder, go to this exercise's folder, and run its test:\n\n\
         ```sh\ncd {folder}\n```\n\n```sh\ncargo test\n```\n{rest}"
    )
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
