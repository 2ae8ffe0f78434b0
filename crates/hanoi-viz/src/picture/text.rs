//! Draws a picture with characters.

use owo_colors::{OwoColorize, XtermColors};

use super::layout::{Layout, Part, Piece};
use super::{Picture, compact, palette};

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

/// The characters to draw with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyphs {
    disk: &'static str,
    ground: &'static str,
    pub pole: &'static str,
    /// These go left and right of a disk that moved.
    pub marks: [&'static str; 2],
    /// In a tree: a branch, the last branch, and the trunk that passes a branch by.
    pub tree: [&'static str; 3],
}

impl Glyphs {
    pub fn choose(ascii: bool) -> Glyphs {
        if ascii {
            Glyphs {
                disk: "=",
                ground: "-",
                pole: "|",
                marks: [">", "<"],
                tree: ["|- ", "`- ", "|  "],
            }
        } else {
            // All of these are in the default fonts of the Windows console too.
            Glyphs {
                disk: "█",
                ground: "─",
                pole: "│",
                marks: ["►", "◄"],
                tree: ["├─ ", "└─ ", "│  "],
            }
        }
    }
}

/// How some text is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Bold,
    /// In the colour of this disk.
    Disk(u32),
    /// On the colour of this disk.
    OnDisk(u32),
}

/// A run of text in one ink.
pub(crate) type Span = (String, Ink);

/// One row of text.
pub(crate) type Line = Vec<Span>;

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

/// Returns how many cells a line takes up.
pub(crate) fn width(line: &[Span]) -> usize {
    line.iter().map(|(text, _)| text.chars().count()).sum()
}

/// Turns a line into text with colour codes.
pub(crate) fn paint(line: &[Span]) -> String {
    let paint_span = |(text, ink): &Span| match *ink {
        Ink::Plain => text.clone(),
        Ink::Bold => text.bold().to_string(),
        Ink::Disk(size) => text.color(XtermColors::from(palette::disk(size))).to_string(),
        Ink::OnDisk(size) => text
            .color(XtermColors::from(palette::number_on(size)))
            .on_color(XtermColors::from(palette::disk(size)))
            .to_string(),
    };
    line.iter().map(paint_span).collect()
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
        let rest = piece.width.saturating_sub(label.0.chars().count());
        vec![(fill.repeat(rest / 2), ink), label, (fill.repeat(rest - rest / 2), ink)]
    };
    match piece.part {
        Part::Pole => vec![(glyphs.pole.to_string(), Ink::Plain)],
        Part::Role(role) => vec![(role.to_string(), Ink::Bold)],
        Part::Base(ref name) => around((name.clone(), Ink::Plain), glyphs.ground, Ink::Plain),
        Part::Disk { size, moved } => {
            let number = (size.to_string(), Ink::OnDisk(size));
            let disk = around(number, glyphs.disk, Ink::Disk(size));
            if moved { marked(disk, glyphs) } else { disk }
        }
    }
}

/// Puts the marks of a move around `spans`.
pub(super) fn marked(mut spans: Line, glyphs: Glyphs) -> Line {
    let [left, right] = glyphs.marks.map(|mark| (mark.to_string(), Ink::Bold));
    spans.insert(0, left);
    spans.push(right);
    spans
}
