//! What text is drawn with: characters and colours.

use owo_colors::{OwoColorize, XtermColors};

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

/// Returns `text` in the colour of a disk.
pub(crate) fn in_colour_of(disk: u32, text: &str) -> String {
    text.color(XtermColors::from(palette::disk(disk))).to_string()
}

/// Returns `text` as it is written on a disk.
pub(crate) fn on_colour_of(disk: u32, text: &str) -> String {
    let letters = XtermColors::from(palette::number_on(disk));
    text.color(letters).on_color(XtermColors::from(palette::disk(disk))).to_string()
}

/// Puts the marks of a move around `text`.
pub(super) fn marked(text: &str, glyphs: Glyphs) -> String {
    let [left, right] = glyphs.marks;
    format!("{}{text}{}", left.bold(), right.bold())
}
