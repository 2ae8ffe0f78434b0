//! An error in rustc's own words, without what it says about files other than the student's.

use hanoi_cli::text::{printable, shortened};
use hanoi_trace::cargo::{Diagnostic, Mark};
use owo_colors::{AnsiColors, OwoColorize};
use textwrap::core::display_width;

use crate::prose::{self, WIDTH};

/// The width of a line's number and of the bar after it, as in `  12 | `.
const MARGIN: usize = 7;

/// A message can quote a student's text, which may be of any length.
const LONGEST_MESSAGE: usize = 400;

/// Returns the headline, the lines of code that it is about, and its notes. It must have a line.
pub(super) fn error(error: &Diagnostic) -> Vec<String> {
    // A warning's code is the name of a lint, which rustc doesn't print here either.
    let code_part =
        error.code.iter().find(|code| code.starts_with('E')).map(|code| format!("[{code}]"));
    let name = error.level.clone() + &code_part.unwrap_or_default();
    let main = &error.marks[0];
    let colour = if error.level == "warning" { AnsiColors::Yellow } else { AnsiColors::Red };
    let mut lines = sentence(&format!("{}: ", name.color(colour).bold()), &error.message);
    lines.push(format!("  --> {}:{}:{}", printable(&main.file), main.line, main.columns.start + 1));
    lines.extend(code(&error.marks, &main.file));
    lines.extend(error.notes.iter().flat_map(|each| note(each, &main.file)));
    lines
}

/// Returns a note or a suggestion, unless it is a list, or is about another file than this one.
fn note(note: &Diagnostic, file: &str) -> Vec<String> {
    if note.message.contains('\n') || note.marks.iter().any(|mark| mark.file != file) {
        return Vec::new();
    }
    let mut lines = sentence(&format!("{}: ", note.level.bold()), &note.message);
    match note.marks.first() {
        Some(mark) if mark.replacement.is_some() => lines.extend(suggestion(&note.marks)),
        _ => lines.extend(code(&note.marks, file)),
    }
    lines
}

/// Returns the text of the line before, in and after `mark`.
pub(super) fn split(mark: &Mark) -> [String; 3] {
    let mut letters = mark.text.chars();
    [mark.columns.start, mark.columns.len(), usize::MAX]
        .map(|count| letters.by_ref().take(count).collect())
}

/// Returns `start` and then `text`, in as many lines as that takes.
fn sentence(start: &str, text: &str) -> Vec<String> {
    let options = prose::options().initial_indent(start).subsequent_indent("       ");
    let text = shortened(&text.replace('\n', " "), LONGEST_MESSAGE);
    textwrap::wrap(&text, options).into_iter().map(String::from).collect()
}

/// Returns the lines of `file` that have a mark, in order. The first mark is the main one.
fn code(marks: &[Mark], file: &str) -> Vec<String> {
    let mut shown: Vec<(usize, &Mark)> = marks.iter().enumerate().collect();
    // One label is enough for the main line.
    let says_more = |mark: &Mark| {
        !mark.label.is_empty() && (mark.line != marks[0].line || marks[0].label.is_empty())
    };
    shown.retain(|(index, mark)| mark.file == file && (*index == 0 || says_more(mark)));
    shown.sort_by_key(|(_, mark)| (mark.line, mark.columns.start));
    let mut lines = Vec::new();
    let mut last_line = String::new();
    for (index, mark) in shown {
        let [before, marked, after] = split(mark).map(|part| printable(&part));
        let before = end_of(&before, &mark.text);
        let line = numbered(mark.line, &format!("{before}{marked}{after}"));
        if line != last_line {
            lines.push(line.clone());
            last_line = line;
        }
        let indent = display_width(&before);
        let length = display_width(&marked).min((WIDTH - MARGIN).saturating_sub(indent)).max(1);
        let underline = match index {
            0 => "^".repeat(length).red().bold().to_string(),
            _ => "-".repeat(length).blue().to_string(),
        };
        let start = format!("     | {}{underline} ", " ".repeat(indent));
        if mark.label.is_empty() || display_width(&start) + display_width(&mark.label) <= WIDTH {
            lines.push(format!("{start}{}", printable(&mark.label)).trim_end().to_string());
        } else {
            lines.push(start.trim_end().to_string());
            lines.extend(sentence("     | ", &mark.label));
        }
    }
    lines
}

/// Returns what to show of the text `before` a mark. A `line` that is too long loses its start, if
/// the mark would otherwise be near the edge.
fn end_of(before: &str, line: &str) -> String {
    let room = WIDTH - MARGIN;
    if display_width(&printable(line)) <= room || display_width(before) <= room * 2 / 3 {
        return before.to_string();
    }
    let backwards: String = before.chars().rev().collect();
    shortened(&backwards, room / 3).chars().rev().collect()
}

/// Returns each line that a suggestion changes, as it would be.
fn suggestion(marks: &[Mark]) -> Vec<String> {
    let mut marks = marks.to_vec();
    marks.sort_by_key(|mark| (mark.line, mark.columns.start));
    // Marks in the same place are choices, of which the first is shown.
    marks.dedup_by_key(|mark| (mark.line, mark.columns.start));
    let mut lines = Vec::new();
    for in_line in marks.chunk_by(|one, next| one.line == next.line) {
        let mut changed = in_line[0].clone();
        for mark in in_line.iter().rev() {
            changed.columns = mark.columns.clone();
            let [before, _, after] = split(&changed);
            changed.text = before + mark.replacement.as_deref().unwrap_or_default() + &after;
        }
        let [before, marked, after] = split(&changed);
        let text = end_of(&printable(&before), &changed.text) + &marked + &after;
        lines.extend(text.lines().map(|text| numbered(changed.line, text)));
    }
    lines
}

fn numbered(number: usize, text: &str) -> String {
    shortened(&format!("{number:4} | {text}"), WIDTH)
}
