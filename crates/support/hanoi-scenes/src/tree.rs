//! The calls of a traced run as a tree of text.

use std::cmp::Reverse;
use std::io::{self, Write};

use hanoi_cli::look::Look;
use hanoi_cli::text::{counted, excerpt, printable, shortened};
use hanoi_trace::{Stop, Style};

use crate::calls::{is_main, outline};
use crate::narration::heading;
use crate::steps::What;
use crate::walkthrough::Walkthrough;

/// Below this depth, a tree says only that it goes on.
const MAX_DEPTH: usize = 70;

/// An endless recursion has shown what it does by this depth.
const ENDLESS_DEPTH: usize = 8;

/// A line is cut to this many columns, as far as its depth allows.
const WIDTH: usize = 110;
const LEAST_LABEL: usize = 70;

/// How many of the repeated calls are named.
const SHOWN_REPEATS: usize = 8;

#[derive(Clone)]
enum Node {
    /// The index of a call, and its depth.
    Call(usize, usize),
    Text(String),
}

/// Writes a line for each call, with its prints and its moves, and then counts the calls.
///
/// # Errors
///
/// At the first write that fails.
pub fn write_calls(out: &mut dyn Write, walk: &Walkthrough<'_>, look: Look) -> io::Result<()> {
    let (roots, branches) = branches(walk);
    let describe = |node: Node| match node {
        Node::Call(index, depth) => {
            let is_endless =
                !walk.calls[index].returned && walk.run.trace.stop == Some(Stop::Depth);
            let limit = if is_endless { ENDLESS_DEPTH } else { MAX_DEPTH };
            let below = match &branches[index][..] {
                [_, ..] if depth >= limit => vec![Node::Text("and so on".to_string())],
                all => all.to_vec(),
            };
            (label(walk, index, WIDTH.saturating_sub(3 * depth).max(LEAST_LABEL)), below)
        }
        Node::Text(text) => (text, Vec::new()),
    };
    for root in roots {
        hanoi_walk::write_tree(out, look, "", root, &describe)?;
    }
    writeln!(out, "\n{}\n{}", count(walk), printable(&walk.run.last_words()))?;
    let Some(bug) = &walk.run.bug else { return Ok(()) };
    writeln!(out, "{}", heading(bug))?;
    if let Some(piece) = bug.piece.map(|id| walk.run.source.piece(id)) {
        let file = &piece.file().name;
        writeln!(out, " --> {}/src/{file}:{}:{}", walk.run.name, piece.line(), piece.column())?;
    }
    bug.question.iter().try_for_each(|question| writeln!(out, "think: {question}"))
}

/// Returns what happens outside any call, and for each call its own calls, moves and prints.
fn branches(walk: &Walkthrough<'_>) -> (Vec<Node>, Vec<Vec<Node>>) {
    let mut roots = Vec::new();
    let mut branches = vec![Vec::new(); walk.calls.len()];
    for (index, step) in walk.steps.list.iter().enumerate() {
        let owner = match step.what {
            What::Enter => walk.calls[step.call].parent,
            What::End => None,
            _ => Some(step.call),
        };
        let nodes = owner.map_or(&mut roots, |call| &mut branches[call]);
        for line in walk.steps.printed_at(index).lines() {
            nodes.push(Node::Text(format!("prints \"{}\"", excerpt(line, LEAST_LABEL))));
        }
        match step.what {
            What::Enter => {
                nodes.push(Node::Call(step.call, step.depth));
                branches[step.call] = long_arguments(walk, step.call);
            }
            What::Move(from, to) => nodes.push(Node::Text(format!("move {from} --> {to}"))),
            _ => {}
        }
    }
    (roots, branches)
}

/// Returns the lines of the arguments whose own `Debug` writes several.
fn long_arguments(walk: &Walkthrough<'_>, index: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    for argument in &walk.calls[index].arguments {
        if let Some(text) = argument.text(Style::Debug).filter(|text| text.contains('\n')) {
            nodes.push(Node::Text(format!("{} is:", argument.name())));
            nodes.extend(text.lines().map(|line| Node::Text(format!("  {}", printable(line)))));
        }
    }
    nodes
}

fn label(walk: &Walkthrough<'_>, index: usize, width: usize) -> String {
    let call = &walk.calls[index];
    let line = call.site.map(|site| format!("line {}: ", site.line())).unwrap_or_default();
    let changed = call.leaves(width / 3).join(", ");
    let result = call.result.filter(|_| !call.returns("()"));
    let result = result.map_or(String::new(), |result| outline(result, width));

    // The call may take half the line, and the result half of what is left, or more if there is room.
    let room = width - line.len() - " leaves , returns ".len();
    let name =
        walk.names.text(index, room.saturating_sub(changed.len() + result.len()).max(room / 2));
    let room = room.saturating_sub(name.chars().count());
    let result = shortened(&result, room.saturating_sub(changed.len()).max(room / 2));
    let changed = shortened(&changed, room.saturating_sub(result.chars().count()));
    match (&changed[..], &result[..]) {
        _ if !call.returned => format!("{line}{name} has not returned"),
        ("", "") => format!("{line}{name}"),
        ("", _) => format!("{line}{name} returns {result}"),
        (_, "") => format!("{line}{name} leaves {changed}"),
        _ => format!("{line}{name} leaves {changed}, returns {result}"),
    }
}

/// Says how many calls there are, and which are made again with equal arguments.
fn count(walk: &Walkthrough<'_>) -> String {
    let made = walk.calls.iter().filter(|call| !is_main(call)).count();
    let mut text = counted(made as u64, "call");
    let mut repeats = walk.names.repeats.clone();
    if repeats.is_empty() {
        return text + ".";
    }
    let again: usize = repeats.iter().map(|group| group.len() - 1).sum();
    text += &format!(", {again} of them repeated:");
    repeats.sort_by_key(|group| Reverse(group.len()));
    for group in repeats.iter().take(SHOWN_REPEATS) {
        text += &format!(
            "\n{:>5} times {}",
            group.len(),
            walk.names.as_it_is_asked(&walk.calls, group[0]).fitted(None, LEAST_LABEL)
        );
    }
    if repeats.len() > SHOWN_REPEATS {
        text += &format!("\n      and {} more", repeats.len() - SHOWN_REPEATS);
    }
    text
}
