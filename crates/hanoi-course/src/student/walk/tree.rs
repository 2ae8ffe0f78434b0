//! The calls of a student's run as a tree of text.

use std::io::{self, Write};

use hanoi_cli::look::Look;
use hanoi_cli::text::printable;
use hanoi_trace::Call;

use super::narration::heading;
use super::steps::{Steps, What};

/// Below this depth, a tree says only that it goes on.
const MAX_DEPTH: usize = 70;

/// An endless recursion has shown what it does by this depth.
const ENDLESS_DEPTH: usize = 8;

enum Node {
    /// The index of the step at which a call starts.
    Call(usize),
    Text(String),
}

pub(super) fn write(out: &mut dyn Write, steps: &Steps<'_>, look: Look) -> io::Result<()> {
    let describe = |node: Node| match node {
        Node::Call(start) => (label(&steps.calls[steps.list[start].call]), branches(steps, start)),
        Node::Text(text) => (text, Vec::new()),
    };
    for (index, step) in steps.list.iter().enumerate() {
        if step.what == What::Enter && step.depth == 0 {
            hanoi_walk::write_tree(out, look, "", Node::Call(index), &describe)?;
        }
    }
    writeln!(out, "\n{}", printable(&steps.recording.ending))?;
    let Some(fault) = &steps.recording.fault else { return Ok(()) };
    writeln!(out, "{}", heading(fault))?;
    if let Some(piece) = fault.piece.map(|id| steps.source.piece(id)) {
        let file = &piece.file().name;
        writeln!(out, " --> {}/src/{file}:{}:{}", steps.exercise, piece.line(), piece.column())?;
    }
    fault.question.iter().try_for_each(|question| writeln!(out, "think: {question}"))
}

fn label(call: &Call<'_>) -> String {
    let line = call.site.map(|site| format!("line {}: ", site.line())).unwrap_or_default();
    let result = match call.result {
        Some(result) if result != "()" => format!(" returns {result}"),
        _ if call.returned => String::new(),
        _ => " has not returned".to_string(),
    };
    let changed: String = call.changed().map(|value| format!(", leaves {value}")).collect();
    printable(&format!("{line}{call}{result}{changed}"))
}

/// Returns the calls and the moves of the call that starts at this step, in the order it made them.
fn branches(steps: &Steps<'_>, start: usize) -> Vec<Node> {
    let first = steps.list[start];
    let mut branches = Vec::new();
    for (index, step) in steps.list.iter().enumerate().skip(start + 1) {
        match step.what {
            What::Return if step.call == first.call => break,
            What::Enter if step.depth == first.depth + 1 => branches.push(Node::Call(index)),
            What::Move if step.call == first.call => {
                branches.push(Node::Text(format!("move {}", step.note)));
            }
            _ => {}
        }
    }
    let is_endless = !steps.calls[first.call].returned && steps.recording.trace.stop.is_some();
    let limit = if is_endless { ENDLESS_DEPTH } else { MAX_DEPTH };
    if first.depth >= limit && !branches.is_empty() {
        return vec![Node::Text("and so on".to_string())];
    }
    branches
}
