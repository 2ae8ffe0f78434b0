//! Puts a walkthrough under each block of code that starts with `rust,walk`.

use std::io;
use std::ops::Range;
use std::path::Path;

use hanoi_cli::text::{printable, quoted, refusal};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use regex_lite::Regex;

use crate::files;
use crate::student::walk;

const FRAME_STYLE: &str =
    "display: block; margin: 1em 0; border: 0; width: 100%; height: min(680px, 88vh)";

/// A block that is to be walked through.
struct Block {
    /// The words after its first backticks, such as `rust`, `walk` and `skip:make_tree`.
    words: Vec<String>,
    code: String,
    /// Where it is in its page.
    bytes: Range<usize>,
    line: usize,
}

/// Returns `page` with its walkthroughs. It comes from the file at `path` in the folder `src`.
pub(super) fn embed(page: &str, src: &Path, path: &str) -> io::Result<String> {
    let blocks = blocks(page);
    let mut embedded = String::new();
    let mut done = 0;
    for (index, block) in blocks.iter().enumerate() {
        let walkthrough = block
            .walkthrough(path, 0)
            .map_err(|error| failure(&blocks, index, src, path).unwrap_or(error))?;
        // In a list or a quotation, each line starts as the block's last line does.
        let last_line = page[..block.bytes.end].rsplit('\n').next().unwrap_or("");
        let margin = last_line.split(['`', '~']).next().unwrap_or("");
        embedded += &page[done..block.bytes.end];
        embedded += &format!("\n{margin}\n{margin}{}\n{margin}", frame("srcdoc", &walkthrough));
        done = block.bytes.end;
    }
    Ok(embedded + &page[done..])
}

/// Returns a frame on one line, whose `attribute` gives its page. It has its own keys and its own style.
pub(super) fn frame(attribute: &str, value: &str) -> String {
    let value = value.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let value = value.replace('\n', "&#10;").replace('\r', "");
    format!(
        "<iframe class=\"walk\" title=\"A walkthrough of the code\" allowfullscreen \
         style=\"{FRAME_STYLE}\" {attribute}=\"{value}\"></iframe>"
    )
}

fn blocks(page: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    for (event, bytes) in Parser::new(page).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(start))), _) => {
                let words: Vec<String> = start.split([',', ' ']).map(String::from).collect();
                if words[0] == "rust" && words.iter().any(|word| word == "walk") {
                    let line = page[..bytes.start].matches('\n').count() + 1;
                    open = Some(Block { words, code: String::new(), bytes, line });
                }
            }
            (Event::Text(text), Some(block)) => block.code += &text,
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// Returns why the block with this `index` fails, with the lines that it has in the author's file.
/// An `{{#include}}` may have moved it since.
fn failure(blocks: &[Block], index: usize, src: &Path, path: &str) -> Option<io::Error> {
    let file = src.join(path);
    let written = self::blocks(&files::read_text(&file).unwrap_or_default());
    let block = &blocks[index];
    let (place, lines_before) = match written.get(index).filter(|_| written.len() == blocks.len()) {
        Some(own) if own.code == block.code => (format!(":{}", own.line), own.line),
        Some(own) => (format!(":{}", own.line), 0),
        None => (format!(", block {}", index + 1), 0),
    };
    let error = block.walkthrough(path, lines_before).err()?;
    let place = printable(&format!("{}{place}", file.display()));
    Some(io::Error::other(format!("{place}: this `rust,walk` block has no walkthrough:\n{error}")))
}

impl Block {
    /// Returns its page. The code gets the name of the book's `page`, and so many lines before it.
    fn walkthrough(&self, page: &str, lines_before: usize) -> io::Result<String> {
        let folder = tempfile::tempdir()?;
        let name = if lines_before > 0 { Path::new(page).file_name() } else { None };
        let path = folder.path().join(name.unwrap_or("example".as_ref()));
        files::write(&path, self.program(lines_before))?;
        let skipped: Vec<String> = self.option("skip").map(String::from).collect();
        let step = self.option("step").last().unwrap_or("1");
        let step = step.parse().map_err(|_| {
            refusal(format!("{} is no step's number", quoted(step)), "write it as in `step:12`")
        })?;
        walk::page(&path, &skipped, step)
    }

    /// Returns what follows each `name:`. A `=` may stand for the colon, though rustdoc objects to that.
    fn option<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.words.iter().filter_map(move |word| word.strip_prefix(name)?.strip_prefix([':', '=']))
    }

    /// As in mdBook, a line that starts with `# ` is code too, and code with no `main` is put into one.
    fn program(&self, lines_before: usize) -> String {
        let hidden = Regex::new(r"(?m)^( *)#(?: |$)").expect("the pattern is valid");
        let code = hidden.replace_all(&self.code, "$1");
        if Regex::new(r#"(?m)^[^/"\n]*\bfn\s+main\s*\("#)
            .expect("the pattern is valid")
            .is_match(&code)
        {
            return "\n".repeat(lines_before) + &code;
        }
        // An indent would move an error's column, or change a text that has several lines.
        let has_open_text = code.lines().any(|line| line.matches('"').count() % 2 == 1);
        let indent = if lines_before > 0 || has_open_text { "" } else { "    " };
        let code = textwrap::indent(&code, indent);
        format!("fn main() {{{}{code}}}\n", "\n".repeat(lines_before.max(1)))
    }
}
