//! Draws a picture with characters.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::ink::{Glyphs, Ink, Line, Span, marked, paint, width};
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
    /// Draws the towers upright if they fit, and else in the compact form.
    pub(crate) fn lines(&self, room: Room, glyphs: Glyphs) -> Vec<Line> {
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
        let lines = self.lines(Room::PAGE, glyphs);
        let painted: Vec<String> = lines.iter().map(|line| paint(line)).collect();
        f.write_str(&painted.join("\n"))
    }
}

fn draw_row(row: &[Piece], glyphs: Glyphs) -> Line {
    let mut line = Line::new();
    for piece in row {
        let spans = draw_piece(piece, glyphs);
        // The marks make a piece wider, and a role is narrower: either way it stays centred.
        let left = piece.left + piece.width / 2 - width(&spans) / 2;
        line.push((" ".repeat(left - width(&line)), Ink::Plain));
        line.extend(spans);
    }
    line
}

fn draw_piece(piece: &Piece, glyphs: Glyphs) -> Line {
    let around = |label: Span, fill: &str, ink: Ink| {
        let rest = piece.width.saturating_sub(label.0.width());
        vec![(fill.repeat(rest / 2), ink), label, (fill.repeat(rest - rest / 2), ink)]
    };
    match piece.part {
        Part::Pole => vec![(glyphs.pole.to_string(), Ink::Plain)],
        Part::Role(ref role) => vec![(role.to_string(), Ink::Bold)],
        Part::Base(ref name) => around((name.clone(), Ink::Plain), glyphs.ground, Ink::Plain),
        Part::Disk { size, moved } => {
            let number = (size.to_string(), Ink::OnDisk(size));
            let disk = around(number, glyphs.disk, Ink::Disk(size));
            if moved { marked(disk, glyphs) } else { disk }
        }
    }
}
