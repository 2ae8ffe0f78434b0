//! What the step printer says about a step: as text, or as JSON.

use hanoi_towers::Puzzle;
use owo_colors::OwoColorize;
use serde_json::json;

use crate::Step;
use crate::picture::text::{Glyphs, Room, paint};

/// Returns `1 disk`, `2 disks` and so on.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

fn caption(puzzle: Puzzle, step: &Step) -> String {
    let total = puzzle.move_count();
    match step.disk().zip(step.last_move()) {
        None => {
            let (disks, moves) = (counted(puzzle.disks(), "disk"), counted(total, "move"));
            format!("Start: {disks} on peg {}, {moves} to peg {}", puzzle.from(), puzzle.to())
        }
        Some((disk, last)) => format!("Move {} of {total}: disk {disk}, {last}", step.number()),
    }
}

/// Returns the caption and the picture, line by line, with colour codes.
pub(super) fn text(puzzle: Puzzle, step: &Step, room: Room, glyphs: Glyphs) -> Vec<String> {
    let caption = caption(puzzle, step);
    let mut lines: Vec<String> =
        textwrap::wrap(&caption, room.width).iter().map(|line| line.bold().to_string()).collect();
    let room = Room { height: room.height.saturating_sub(lines.len()), ..room };
    lines.extend(step.picture().lines(room, glyphs).iter().map(|line| paint(line)));
    lines
}

pub(super) fn json(step: &Step) -> String {
    let last = step.last_move();
    let object = json!({
        "move": step.number(),
        "disk": step.disk(),
        "from": last.map(|last| last.from.number()),
        "to": last.map(|last| last.to.number()),
        "pegs": step.position().stacks(),
    });
    object.to_string()
}
