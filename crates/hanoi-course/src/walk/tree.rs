//! The calls of a student's run as a tree of text.

use hanoi_trace::{Call, Event};

use super::recording::Recording;
use crate::files::printable;

/// Below this depth, a tree says only that it goes on.
const MAX_DEPTH: usize = 70;

/// An endless recursion has shown what it does by this depth.
const ENDLESS_DEPTH: usize = 8;

struct Tree<'a> {
    recording: &'a Recording,
    calls: Vec<Call<'a>>,
    /// A branch, a last branch, and the trunk that passes a branch by.
    strokes: [&'static str; 3],
    text: String,
}

/// What hangs under a call.
enum Branch<'a> {
    Call(usize),
    Move(&'a str),
}

pub(super) fn text(recording: &Recording, is_ascii: bool) -> String {
    let strokes = if is_ascii { ["|- ", "`- ", "|  "] } else { ["├─ ", "└─ ", "│  "] };
    let calls = recording.trace.calls(&recording.source);
    let roots: Vec<usize> =
        (0..calls.len()).filter(|&index| calls[index].parent.is_none()).collect();
    let mut tree = Tree { recording, calls, strokes, text: String::new() };
    for root in roots {
        tree.add(root, "", 0);
    }
    let mut text = format!("{}\n{}\n", tree.text, recording.ending());
    if let Some(mistake) = recording.mistake.as_ref().filter(|_| recording.goes_wrong()) {
        text += &format!("{}\n", mistake.headline);
        if let Some(piece) = mistake.piece.map(|id| recording.source.piece(id)) {
            let file = &piece.file().name;
            text += &format!(
                " --> {}/src/{file}:{}:{}\n",
                recording.exercise,
                piece.line(),
                piece.column()
            );
        }
        if !mistake.question.is_empty() {
            text += &format!("think: {}\n", mistake.question);
        }
    }
    text
}

impl<'a> Tree<'a> {
    fn add(&mut self, index: usize, indent: &str, depth: usize) {
        let call = &self.calls[index];
        let line = call.site.map(|site| format!("line {}: ", site.line())).unwrap_or_default();
        let result = match call.result {
            Some(result) if result != "()" => format!(" returns {result}"),
            _ if call.returned => String::new(),
            _ => " has not returned".to_string(),
        };
        let changed = call.after.iter().filter(|value| !call.arguments.contains(value));
        let changed: String = changed.map(|value| format!(", leaves {value}")).collect();
        self.text += &(printable(&format!("{line}{call}{result}{changed}")) + "\n");

        let is_endless = !call.returned && self.recording.trace.stop.is_some();
        let branches = self.branches(index);
        let [branch, last_branch, trunk] = self.strokes;
        if depth >= if is_endless { ENDLESS_DEPTH } else { MAX_DEPTH } && !branches.is_empty() {
            self.text += &format!("{indent}{last_branch}and so on\n");
            return;
        }
        for (place, item) in branches.iter().enumerate() {
            let is_last = place + 1 == branches.len();
            self.text += &format!("{indent}{}", if is_last { last_branch } else { branch });
            match item {
                Branch::Move(step) => self.text += &format!("move {step}\n"),
                Branch::Call(child) => {
                    self.add(
                        *child,
                        &format!("{indent}{}", if is_last { "   " } else { trunk }),
                        depth + 1,
                    );
                }
            }
        }
    }

    /// Returns a call's own calls and moves, in the order in which it made them.
    fn branches(&self, index: usize) -> Vec<Branch<'a>> {
        let call = &self.calls[index];
        let mut children = call.children.iter();
        let mut branches = Vec::new();
        let mut place = call.events.start + 1;
        while place < call.events.end {
            match &self.recording.trace.events[place] {
                Event::Enter { .. } => {
                    let &child = children.next().expect("each call that starts is a child");
                    branches.push(Branch::Call(child));
                    place = self.calls[child].events.end - 1;
                }
                Event::Note(step) if !step.is_empty() => branches.push(Branch::Move(step)),
                _ => {}
            }
            place += 1;
        }
        branches
    }
}
