//! Draws a picture with characters.

use std::fmt;

use owo_colors::OwoColorize;
use textwrap::core::display_width;

use super::ink::{Glyphs, in_colour_of, marked, on_colour_of};
use super::layout::{Layout, Part, Piece};
use super::{Picture, compact};

/// How much of the screen a picture may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    pub width: usize,
    pub height: usize,
    /// How many times wider than usual the disks may be drawn.
    pub stretch: usize,
}

impl Room {
    /// For text that may end up anywhere.
    pub const PAGE: Room = Room { width: 80, height: usize::MAX, stretch: 1 };
}

impl Picture {
    /// Draws the towers upright if they fit, and else in the compact form. Lines have colour codes.
    pub(crate) fn lines(&self, room: Room, glyphs: Glyphs) -> Vec<String> {
        let upright = (1..=room.stretch)
            .rev()
            .map(|stretch| Layout::new(self, stretch))
            .find(|layout| layout.width() <= room.width && layout.height() <= room.height);
        match upright {
            Some(layout) => layout.rows().iter().map(|row| draw_row(row, glyphs)).collect(),
            None => compact::lines(self, room.width, glyphs),
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let glyphs = Glyphs::choose(f.alternate());
        f.write_str(&self.lines(Room::PAGE, glyphs).join("\n"))
    }
}

fn draw_row(row: &[Piece], glyphs: Glyphs) -> String {
    let mut line = String::new();
    let mut column = 0;
    for piece in row {
        let text = draw_piece(piece, glyphs);
        let width = display_width(&text);
        // The marks make a piece wider, and a role is narrower: either way it stays centred.
        let left = piece.left + piece.width / 2 - width / 2;
        line += &" ".repeat(left - column);
        line += &text;
        column = left + width;
    }
    line
}

fn draw_piece(piece: &Piece, glyphs: Glyphs) -> String {
    // Returns what fills the piece on the left and on the right of a label.
    let sides = |label: &str, fill: &str| {
        let rest = piece.width.saturating_sub(display_width(label));
        [fill.repeat(rest / 2), fill.repeat(rest - rest / 2)]
    };
    match piece.part {
        Part::Pole => glyphs.pole.to_string(),
        Part::Role(ref role) => role.bold().to_string(),
        Part::Base(ref name) => sides(name, glyphs.ground).join(name),
        Part::Disk { size, moved } => {
            let number = on_colour_of(size, &size.to_string());
            let disk =
                sides(&number, glyphs.disk).map(|side| in_colour_of(size, &side)).join(&number);
            if moved { marked(&disk, glyphs) } else { disk }
        }
    }
}
