//! Makes the pages tell the truth about a handout, which has only a part of the course.

use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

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

/// Returns a page with no entry for these exercises, and with no link to them.
pub(super) fn without(exercises: &[&str], page: &str) -> String {
    let lines = page.split_inclusive('\n').filter(|line| !is_entry_for(exercises, line));
    let mut page: String = lines.collect();
    for name in exercises.iter().map(|name| regex_lite::escape(name)) {
        let mention = Regex::new(&format!(r"\[[^\]]*\]\([^)]*{name}[^)]*\)|`?{name}`?"));
        page = mention.expect("the name is escaped").replace_all(&page, "another exercise").into();
    }
    page
}

/// Whether `line` is a table's row, a list's item or a heading that names one of the exercises.
pub fn is_entry_for(exercises: &[&str], line: &str) -> bool {
    let is_entry = ["|", "- ", "* ", "#"].iter().any(|sign| line.trim_start().starts_with(sign));
    is_entry && exercises.iter().any(|name| line.contains(name))
}

/// Returns the `new` page, with each line of the `old` one that it lacks and that `is_kept`. Such a
/// line follows the one that it followed there.
pub fn with_old_lines(new: &str, old: &str, is_kept: &dyn Fn(&str) -> bool) -> String {
    let mut lines: Vec<&str> = new.lines().collect();
    let mut place = 0;
    for line in old.lines().filter(|line| !line.is_empty()) {
        if let Some(distance) = lines[place..].iter().position(|known| *known == line) {
            place += distance + 1;
        } else if is_kept(line) {
            lines.insert(place, line);
            place += 1;
        }
    }
    lines.join("\n") + "\n"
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
