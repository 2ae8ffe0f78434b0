//! The lines between `// task: WORDS` and `// end`, which are cut from a stub that is partly written.

use std::ops::Range;

use hanoi_check::tutor::exchange::Refusal;
use regex_lite::Regex;

pub struct Mark {
    pub line: usize,
    pub words: String,
    /// The whole lines of the two comments.
    pub opening: Range<usize>,
    pub closing: Range<usize>,
}

impl Mark {
    pub fn all(text: &str) -> Result<Vec<Mark>, Refusal> {
        let pattern = r"(?i)^(.*?)//\s*(?:task\s*:(.*)|end\.?\s*)$";
        let pattern = Regex::new(pattern).expect("the pattern is valid");
        let mut marks = Vec::new();
        let mut open: Option<Mark> = None;
        let mut start = 0;
        for (whole, line) in text.split_inclusive('\n').zip(1..) {
            let bytes = start..start + whole.len();
            start = bytes.end;
            let is_doc = ["///", "//!"].iter().any(|start| whole.trim_start().starts_with(start));
            let Some(found) = pattern.captures(whole.trim_end()).filter(|_| !is_doc) else {
                continue;
            };
            let refusal = |problem: &str| {
                let tip = "put `// task: WORDS` before the lines to cut and `// end` after them, \
                           each on a line of its own";
                Err(Refusal::new(line, problem, tip))
            };
            match (found.get(2), open.take()) {
                _ if !found[1].trim().is_empty() => return refusal("this mark follows some code"),
                (Some(words), None) => {
                    let words = words.as_str().trim().to_string();
                    open = Some(Mark { line, words, opening: bytes.clone(), closing: bytes });
                }
                (None, Some(mark)) => marks.push(Mark { closing: bytes, ..mark }),
                (Some(_), Some(_)) => return refusal("this task starts inside another one"),
                (None, None) => return refusal("this `// end` has no `// task:` before it"),
            }
        }
        match open {
            Some(Mark { line, .. }) => {
                Err(Refusal::new(line, "this task has no end", "put `// end` after its last line"))
            }
            None => Ok(marks),
        }
    }

    pub fn is_inside(&self, bytes: &Range<usize>) -> bool {
        bytes.start < self.opening.start && self.closing.end < bytes.end
    }
}
