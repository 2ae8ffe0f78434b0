//! Makes an exercise's README from the `//!` text of an author's file.

use hanoi_check::tutor::exchange::Refusal;
use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

use super::name::Name;
use super::program::Program;

const EDIT: &str =
    "Edit `src/lib.rs`, and run `cargo test` in this folder. If your code doesn't compile,
[look up the first error](../../docs/compiler-errors.md).";

pub struct Readme {
    /// The title without the number.
    pub title: String,
    pub text: String,
    /// How often a case may call any one function, if the text limits that.
    pub call_limit: Option<usize>,
}

impl Readme {
    pub fn new(program: &Program, name: &Name) -> Result<Readme, Refusal> {
        let whole = comment(program);
        let heading = Regex::new(r"^# +(?:\d\d\. +)?(.*)\n").expect("the pattern is valid");
        let (title, rest) = match heading.captures(&whole) {
            Some(found) => (found[1].trim().to_string(), &whole[found[0].len()..]),
            None => (name.title.replace('-', " "), whole.as_str()),
        };
        let (rest, call_limit) = with_call_limit(program, rest)?;
        let (task, hints, ending) = without_hints(&rest);
        if task.trim().is_empty() {
            let tip = "start the file with `//! # Title`, and the task on more `//!` lines";
            return Err(Refusal::new(1, "the file has no task for the README", tip));
        }
        let (start, sections) = task.split_at(first_section(&task));
        let mut blocks = vec![format!("# {}. {title}", name.number)];
        blocks.extend([start, EDIT, sections].map(String::from));
        if !hints.is_empty() {
            blocks.push("## Hints".to_string());
        }
        for (hint, number) in hints.iter().zip(1..) {
            blocks.push(format!(
                "<details>\n<summary>Hint {number}</summary>\n\n{hint}\n\n</details>"
            ));
        }
        blocks.push(ending);
        let blocks =
            blocks.iter().map(|block| block.trim_matches('\n')).filter(|block| !block.is_empty());
        Ok(Readme { title, text: Vec::from_iter(blocks).join("\n\n") + "\n", call_limit })
    }
}

/// Returns the text of the `//!` lines.
fn comment(program: &Program) -> String {
    let mut text = String::new();
    for attribute in program.attributes.iter().filter(|own| own.path().is_ident("doc")) {
        if let Ok(syn::MetaNameValue { value: syn::Expr::Lit(own), .. }) =
            attribute.meta.require_name_value()
        {
            if let syn::Lit::Str(line) = &own.lit {
                let line = line.value();
                text += line.strip_prefix(' ').unwrap_or(&line);
                text += "\n";
            }
        }
    }
    text.trim_start().to_string()
}

/// Returns `text` with its line "Call limit: N" as a sentence for students, and that limit.
fn with_call_limit(program: &Program, text: &str) -> Result<(String, Option<usize>), Refusal> {
    let pattern = Regex::new(r"(?mi)^\**Call limit\**:\**(.*)$").expect("the pattern is valid");
    let Some(found) = pattern.captures(text) else { return Ok((text.to_string(), None)) };
    let limit = found[1].trim().trim_end_matches('.').parse::<usize>();
    let (Ok(limit @ 1..), 1) = (limit, pattern.find_iter(text).count()) else {
        let line = program.text.lines().position(|line| line.contains(&found[0])).unwrap_or(0);
        let tip = "write one line with a whole number, such as `//! Call limit: 100`";
        return Err(Refusal::new(line + 1, "this limit on the calls is not clear", tip));
    };
    let sentence = format!(
        "The test also counts the calls. For each of its inputs, a function may be called at most \
         **{limit} times**."
    );
    Ok((pattern.replace(text, sentence).into_owned(), Some(limit)))
}

/// Returns the task, the hints, and the paragraph "Next: ..." if there is one. Code or a list after a
/// hint may well be from the answer, so it is a part of the hint. So is whatever follows its colon.
fn without_hints(text: &str) -> (String, Vec<String>, String) {
    let label = Regex::new(r"(?mi)^\**Hint(?: \d+)?\**:\** *").expect("the pattern is valid");
    let mut task = String::new();
    let mut hints: Vec<String> = Vec::new();
    let mut ending = String::new();
    let mut is_after_hint = false;
    for (tag, block) in blocks(text) {
        match (tag, hints.last_mut().filter(|_| is_after_hint)) {
            (Some(Tag::Heading { .. }), _) if block.trim_matches(['#', ' ', '\n']) == "Hints" => {}
            (Some(Tag::Paragraph), _) if block.starts_with("Next:") => ending = block.to_string(),
            (Some(Tag::Paragraph), _) if label.is_match(block) => {
                let mut pieces = label.split(block);
                if let Some(before) = pieces.next().filter(|before| !before.is_empty()) {
                    task += &format!("{before}\n");
                }
                hints.extend(pieces.map(|hint| hint.trim().to_string()));
                is_after_hint = true;
            }
            (tag, Some(hint))
                if hint.ends_with(':') || matches!(tag, Some(Tag::CodeBlock(_) | Tag::List(_))) =>
            {
                *hint += &format!("\n\n{}", block.trim_end());
            }
            _ => {
                task += block;
                is_after_hint = false;
            }
        }
    }
    (task, hints, ending)
}

/// Returns the outermost blocks of some Markdown, each with all up to the next.
fn blocks(text: &str) -> Vec<(Option<Tag<'_>>, &str)> {
    let mut starts = vec![(None, 0)];
    let mut done = 0;
    for (event, place) in Parser::new(text).into_offset_iter() {
        if let (Event::Start(tag), true) = (event, place.start >= done) {
            starts.push((Some(tag), text[..place.start].rfind('\n').map_or(0, |end| end + 1)));
            done = place.end;
        }
    }
    let ends = Vec::from_iter(starts.iter().skip(1).map(|&(_, start)| start).chain([text.len()]));
    starts.into_iter().zip(ends).map(|((tag, start), end)| (tag, &text[start..end])).collect()
}

/// Returns where the first heading starts, or else the length of `text`.
fn first_section(text: &str) -> usize {
    let before =
        blocks(text).into_iter().take_while(|(tag, _)| !matches!(tag, Some(Tag::Heading { .. })));
    before.map(|(_, block)| block.len()).sum()
}
