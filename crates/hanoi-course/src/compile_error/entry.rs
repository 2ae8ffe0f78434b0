//! The entries of the page on compiler errors. `docs/adding-an-exercise.md` gives their form.

use hanoi_cli::text::printable_lines;
use hanoi_trace::cargo::Diagnostic;
use owo_colors::OwoColorize;
use regex_lite::Regex;

use super::quote;
use crate::prose::wrap;

const CONDITION: &str = "<!-- says:";

pub(super) struct Entry {
    pub title: String,
    /// It is the entry for an error that meets any of these.
    conditions: Vec<Condition>,
    /// Which of rustc's notes, suggestions and labels on other lines are shown with it, if any.
    keeps: Option<Regex>,
    help: String,
    pub example: String,
    pub repair: String,
}

struct Condition {
    says: Regex,
    line: Regex,
}

/// Returns the page's entries, or else which one has a pattern that is no regular expression.
pub(super) fn parse(page: &str) -> Result<Vec<Entry>, String> {
    let page = printable_lines(page);
    // A section with no condition is only for readers.
    page.split("\n### ").skip(1).filter(|text| text.contains(CONDITION)).map(Entry::parse).collect()
}

/// Returns the first entry for `error`, which must be about a line.
pub(super) fn find<'a>(entries: &'a [Entry], error: &Diagnostic) -> Option<&'a Entry> {
    let mark = &error.marks[0];
    let mut said = vec![error.code.as_deref().unwrap_or("error"), &error.message];
    said.extend(error.marks.iter().map(|mark| mark.label.as_str()));
    said.extend(error.notes.iter().map(|note| note.message.as_str()));
    let said = format!("{} in {}", said.join(" ").replace('\n', " "), mark.file);
    let [before, marked, after] = quote::split(mark);
    let line = format!("{before}«{marked}»{after}");
    let is_met = |condition: &Condition| {
        condition.says.is_match(&said) && condition.line.is_match(line.trim())
    };
    entries.iter().find(|entry| entry.conditions.iter().any(is_met))
}

impl Entry {
    fn parse(section: &str) -> Result<Entry, String> {
        let (title, text) = section.split_once('\n').unwrap_or((section, ""));
        let regex =
            |pattern: &str| Regex::new(pattern.trim()).map_err(|error| format!("{title}: {error}"));
        let mut conditions = Vec::new();
        for comment in parts(text, CONDITION, "-->") {
            let (says, line) = comment.split_once(" line: ").unwrap_or((comment, ""));
            conditions.push(Condition { says: regex(says)?, line: regex(line)? });
        }
        let is_prose = |block: &&str| !block.trim_start().starts_with(['<', '>']);
        let first = |open: &str| parts(text, open, "```").next().unwrap_or_default().to_string();
        Ok(Entry {
            title: title.trim().to_string(),
            conditions,
            keeps: parts(text, "<!-- keeps:", "-->").next().map(regex).transpose()?,
            help: text.split("\n\n").find(is_prose).unwrap_or_default().to_string(),
            example: first("```rust,compile_fail\n"),
            repair: first("```rust\n"),
        })
    }

    /// Returns `error` without what this entry says better.
    pub fn trimmed(&self, error: &Diagnostic) -> Diagnostic {
        let is_kept = |text: &str| self.keeps.as_ref().is_some_and(|keeps| keeps.is_match(text));
        let mut trimmed = error.clone();
        trimmed.notes.retain(|note| is_kept(&note.message));
        trimmed.marks.retain(|mark| Some(mark.line) == error.line || is_kept(&mark.label));
        trimmed
    }

    /// Returns the name of its heading in a link.
    pub fn anchor(&self) -> String {
        let is_kept = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
        self.title.matches(is_kept).collect::<String>().to_lowercase().replace(' ', "-")
    }

    /// Returns the help, and then the example with its repair. A line that both have stands once.
    pub fn lines(&self) -> Vec<String> {
        let mut lines =
            vec![self.title.bold().to_string(), wrap(&self.help), "For example:".into()];
        let mut repair: Vec<&str> = self.repair.lines().collect();
        let right = |line: &str| format!("  {}  {line}", "right".green());
        for line in self.example.lines() {
            match repair.iter().position(|mended| *mended == line) {
                Some(index) => {
                    // What the repair has before a common line is new.
                    lines.extend(repair.drain(..index).map(right));
                    repair.remove(0);
                    lines.push(format!("         {line}"));
                }
                None => lines.push(format!("  {}  {line}", "wrong".red())),
            }
        }
        lines.extend(repair.into_iter().map(right));
        lines
    }
}

/// Returns the text between each `open` and the next `close`.
fn parts<'a>(text: &'a str, open: &str, close: &str) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| rest.split(close).next())
}
