//! What text is drawn with: characters and colours.

use owo_colors::{OwoColorize, XtermColors};
use unicode_width::UnicodeWidthStr;

use super::palette;

/// The characters to draw with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyphs {
    pub disk: &'static str,
    pub ground: &'static str,
    pub pole: &'static str,
    /// These go left and right of a disk that moved.
    pub marks: [&'static str; 2],
}

impl Glyphs {
    pub fn choose(ascii: bool) -> Glyphs {
        if ascii {
            Glyphs { disk: "=", ground: "-", pole: "|", marks: [">", "<"] }
        } else {
            // All of these are in the default fonts of the Windows console too.
            Glyphs { disk: "█", ground: "─", pole: "│", marks: ["►", "◄"] }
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

/// Returns how many cells a line takes up.
pub(crate) fn width(line: &[Span]) -> usize {
    line.iter().map(|(text, _)| text.width()).sum()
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

/// Puts the marks of a move around `spans`.
pub(super) fn marked(mut spans: Line, glyphs: Glyphs) -> Line {
    let [left, right] = glyphs.marks.map(|mark| (mark.to_string(), Ink::Bold));
    spans.insert(0, left);
    spans.push(right);
    spans
}
