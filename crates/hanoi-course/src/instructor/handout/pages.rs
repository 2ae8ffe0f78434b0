//! Makes the pages tell the truth about a handout, which has only a part of the course.

use pulldown_cmark::{Event, Parser, Tag};

use crate::course::Exercise;

pub(super) fn readme(exercises: &[&Exercise]) -> String {
    let list: String =
        exercises.iter().map(|exercise| format!("- `exercises/{}`\n", exercise.name)).collect();
    let text = include_str!("readme.md").replace("\r\n", "\n");
    text.replace("{{first}}", &exercises[0].name).replace("{{exercises}}\n", &list)
}

/// Returns the page at `path`, with no link to a file that is not among the handout's `paths`.
pub(super) fn for_handout(path: &str, text: &str, paths: &[String]) -> String {
    let is_there = |link: &str| {
        let file = link.split('#').next().unwrap_or(link);
        file.is_empty() || file.contains("://") || paths.contains(&resolved(path, file))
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
        page.lines().filter(is_kept).map(|line| with_later_exercise(line, paths) + "\n").collect();
    let parts = page.split("\n# ").filter(|part| !is_contents || part.contains("]("));
    parts.collect::<Vec<&str>>().join("\n# ")
}

/// In a table's row for an exercise that is not handed out yet, says so.
fn with_later_exercise(line: &str, paths: &[String]) -> String {
    let is_exercise = |name: &&str| {
        name.get(..2).is_some_and(|number| number.parse::<u8>().is_ok()) && name.contains('-')
    };
    let name =
        line.split("| `").nth(1).and_then(|rest| rest.split_once("` |")).map(|(name, _)| name);
    match name.filter(is_exercise) {
        Some(name) if !paths.contains(&format!("exercises/{name}/README.md")) => {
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
