//! Makes the pages tell the truth about a handout, which has only a part of the course.

use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

/// The heading of the book's pages that a student has, and the latest handout doesn't know.
const KEPT: &str = "# From earlier handouts";

pub(super) fn readme(exercises: &[&str]) -> String {
    let list: String = exercises.iter().map(|name| format!("- `exercises/{name}`\n")).collect();
    let text = include_str!("readme.md").replace("\r\n", "\n");
    text.replace("{{first}}", exercises[0]).replace("{{exercises}}\n", &list)
}

/// Returns an exercise's README without its hints, and without their heading.
pub(super) fn without_hints(readme: &str) -> String {
    let hints = Regex::new(r"(?s)## Hints\n+|<details>\s*<summary>\s*Hint.*?</details>\n*");
    hints.expect("the pattern is a constant, and is tested").replace_all(readme, "").into_owned()
}

/// Returns the book's `new` contents, with each page of the `old` that it lacks and that
/// `is_there`.
pub fn with_earlier_pages(new: &str, old: &str, is_there: &dyn Fn(&str) -> bool) -> String {
    let is_lost = |line: &&str| {
        let link = line.trim_end().strip_suffix(')').and_then(|line| line.split_once("]("));
        link.is_some_and(|(_, link)| !new.contains(link) && is_there(&resolved("docs/", link)))
    };
    let item = |line: &str| format!("- {}\n", line.trim_start_matches([' ', '-']));
    let lost: String = old.lines().filter(is_lost).map(item).collect();
    if lost.is_empty() {
        new.to_string()
    } else {
        format!("{}\n\n{KEPT}\n\n{lost}", new.trim_end())
    }
}

/// Returns the page at `path`, with links only to those files that the handout `has`.
pub(super) fn for_handout(path: &str, text: &str, has: &dyn Fn(&str) -> bool) -> String {
    let is_there = |link: &str| {
        let file = link.split('#').next().unwrap_or(link);
        file.is_empty() || file.contains("://") || has(&resolved(path, file))
    };
    let is_contents = path.ends_with("SUMMARY.md");
    let mut page = String::new();
    let mut done = 0;
    for (event, place) in Parser::new(text).into_offset_iter() {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            continue;
        };
        let words =
            text[place.clone()].split_once('[').and_then(|(_, rest)| rest.rsplit_once("]("));
        if let Some((words, _)) = words.filter(|_| !is_there(&dest_url) && place.start >= done) {
            page += &text[done..place.start];
            page += words;
            done = place.end;
        }
    }
    page += &text[done..];

    // The book's contents list only pages, and have no part without one.
    let is_kept = |line: &&str| {
        !is_contents || line.contains("](") || line.is_empty() || line.starts_with('#')
    };
    let page: String =
        page.lines().filter(is_kept).map(|line| with_later_exercise(line, has) + "\n").collect();
    let parts = page.split("\n# ").filter(|part| !is_contents || part.contains("]("));
    parts.collect::<Vec<&str>>().join("\n# ")
}

/// In a table's row for an exercise that is not handed out yet, says so.
fn with_later_exercise(line: &str, has: &dyn Fn(&str) -> bool) -> String {
    let is_exercise = |name: &&str| {
        name.get(..2).is_some_and(|number| number.parse::<u8>().is_ok()) && name.contains('-')
    };
    let name =
        line.split("| `").nth(1).and_then(|rest| rest.split_once("` |")).map(|(name, _)| name);
    match name.filter(is_exercise) {
        Some(name) if !has(&format!("exercises/{name}/README.md")) => {
            line.replace(&format!("`{name}`"), &format!("{}, in another handout", &name[..2]))
        }
        _ => line.to_string(),
    }
}

/// Returns where a link on `page` leads, from the top folder.
fn resolved(page: &str, link: &str) -> String {
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            ".." => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
