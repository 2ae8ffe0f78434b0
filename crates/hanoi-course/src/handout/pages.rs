//! Makes the pages tell the truth about a handout, which has only a part of the course.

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
    let mut lines: Vec<String> = Vec::new();
    let mut is_code = false;
    for line in text.lines() {
        is_code ^= line.starts_with("```");
        let kept = if is_code { line.to_string() } else { unlinked(line, &is_there) };
        // The book's contents list only pages.
        if kept == line || !path.ends_with("SUMMARY.md") {
            lines.push(with_later_exercise(kept, paths));
        }
    }
    let text = lines.join("\n") + "\n";
    match path.ends_with("SUMMARY.md") {
        true => text
            .split("\n# ")
            .filter(|part| part.contains("]("))
            .collect::<Vec<&str>>()
            .join("\n# "),
        false => text,
    }
}

/// Turns `[words](link)` into `words`, wherever the link is not there.
fn unlinked(line: &str, is_there: &dyn Fn(&str) -> bool) -> String {
    let Some((before, rest)) = line.split_once("](") else { return line.to_string() };
    let Some((link, after)) = rest.split_once(')') else { return line.to_string() };
    let after = unlinked(after, is_there);
    match before.rsplit_once('[') {
        Some((start, words)) if !is_there(link) => format!("{start}{words}{after}"),
        _ => format!("{before}]({link}){after}"),
    }
}

/// In a table's row for an exercise that is not handed out yet, says so.
fn with_later_exercise(line: String, paths: &[String]) -> String {
    let is_exercise = |name: &&str| {
        name.get(..2).is_some_and(|number| number.parse::<u8>().is_ok()) && name.contains('-')
    };
    let name =
        line.split("| `").nth(1).and_then(|rest| rest.split_once("` |")).map(|(name, _)| name);
    match name.filter(is_exercise) {
        Some(name) if !paths.contains(&format!("exercises/{name}/README.md")) => {
            line.replace(&format!("`{name}`"), &format!("{}, in another handout", &name[..2]))
        }
        _ => line,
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
