//! Gives an exercise its line in the book's contents, and its row in the student's guide.

use super::name::Name;

/// Returns `docs/SUMMARY.md` with the exercise at the end of the main path, or of the optional part.
pub fn summary(page: &str, name: &Name, title: &str) -> String {
    let entry = format!("- [{}. {}](exercises/{name}/README.md)", name.number, escaped(title));
    let part = if is_optional(title) { "# Optional" } else { "# The course" };
    with_entry(page, name, &entry, part, "- [")
}

/// Returns `docs/student-guide.md` with the exercise at the end of one of its tables.
pub fn guide(page: &str, name: &Name, title: &str) -> String {
    let entry = format!("| | [`{name}`](../exercises/{name}/README.md) | {} |", escaped(title));
    let part = if is_optional(title) { "The rest is optional" } else { "## The path" };
    with_entry(page, name, &entry, part, "|")
}

fn is_optional(title: &str) -> bool {
    title.contains("(optional)")
}

fn escaped(title: &str) -> String {
    title.replace('[', "\\[").replace(']', "\\]").replace('|', "\\|")
}

/// Puts `entry` after the first run of lines that start with `sign`, from the line `part` on. An
/// entry of the course's own stays as it is, and an instructor's is renewed where it stands.
fn with_entry(page: &str, name: &Name, entry: &str, part: &str, sign: &str) -> String {
    let mut lines: Vec<&str> = page.lines().collect();
    let is_entry = |line: &str| line.trim_start().starts_with(sign);
    let link = format!("exercises/{name}/README.md)");
    if let Some(old) = lines.iter_mut().find(|line| is_entry(line) && line.contains(&link)) {
        if !name.is_the_courses() {
            *old = entry;
        }
    } else {
        let mut place = lines.iter().position(|line| line.starts_with(part)).unwrap_or(0);
        place += lines[place..].iter().take_while(|line| !is_entry(line)).count();
        place += lines[place..].iter().take_while(|line| is_entry(line)).count();
        lines.insert(place, entry);
    }
    lines.join("\n") + "\n"
}
