//! What the step printer says about a step: as text, or as JSON.

use hanoi_towers::Puzzle;
use owo_colors::OwoColorize;
use serde_json::json;

use crate::Step;
use crate::picture::ink::Glyphs;
use crate::picture::text::Room;

/// Returns the caption and the picture, line by line, with colour codes.
pub(super) fn text(puzzle: Puzzle, step: &Step, room: Room, glyphs: Glyphs) -> Vec<String> {
    let caption = step.caption(puzzle);
    let mut lines: Vec<String> =
        textwrap::wrap(&caption, room.width).iter().map(|line| line.bold().to_string()).collect();
    let room = Room { height: room.height.saturating_sub(lines.len()), ..room };
    lines.extend(step.picture().lines(room, glyphs));
    lines
}

pub(super) fn json(step: &Step) -> String {
    let last = step.last_move();
    let mut object = json!({
        "move": step.number(),
        "disk": step.disk(),
        "from": last.map(|last| last.from.number()),
        "to": last.map(|last| last.to.number()),
        "pegs": step.position().stacks(),
    });
    if step.first_number() != step.number() {
        object["first_move"] = json!(step.first_number());
    }
    object.to_string()
}
