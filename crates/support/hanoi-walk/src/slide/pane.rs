//! One part of a slide. It is drawn with letters that are 100 high, and then scaled to fit.

use unicode_width::UnicodeWidthStr;

use crate::data::COLUMN;
use crate::markup::{escaped, svg_text};

// The colours of the page's light theme.
pub(super) const INK: &str = "#1c1c1c";
pub(super) const FAINT: &str = "#555";
pub(super) const PANEL: &str = "#f1f1f1";
pub(super) const MARK: &str = "#ffe9a8";
pub(super) const CHANGED: &str = "#b7ecb0";
pub(super) const RUNNING: &str = "#c2410c";
pub(super) const LINE: &str = "#777";

/// The height of a row of text.
const ROW: f64 = 135.0;

/// In the slide's pixels: the room inside a pane's edge, and its largest letters.
const PADDING: f64 = 12.0;
const LARGEST_LETTER: f64 = 26.0;

#[derive(Default)]
pub(super) struct Pane {
    pub shapes: String,
    pub width: f64,
    pub height: f64,
    /// The top of each row that is marked.
    pub marks: Vec<f64>,
}

/// Where a pane stands on the slide.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// Some text, with the attributes that it has in SVG.
pub(super) type Span = (String, String);

pub(super) fn coloured(text: impl Into<String>, colour: &str) -> Span {
    (text.into(), format!(r#"fill="{colour}""#))
}

impl Pane {
    /// Adds a row of text under all else.
    pub fn add_row(&mut self, spans: &[Span], is_marked: bool) {
        let y = self.height;
        if is_marked {
            self.marks.push(y);
        }
        let span =
            |(text, attributes): &Span| format!("<tspan {attributes}>{}</tspan>", escaped(text));
        let markup = String::from_iter(spans.iter().map(span));
        self.shapes += &(svg_text(&format!(r#"y="{}""#, y + 100.0), &markup) + "\n");
        let columns: usize = spans.iter().map(|(text, _)| text.width()).sum();
        self.width = self.width.max(columns as f64 * COLUMN);
        self.height += ROW;
    }

    /// Returns it on a panel that fills `area`, at the top left or in the middle.
    pub fn placed(&self, area: Area, is_centred: bool) -> String {
        let Area { x, y, width, height } = area;
        let room = (width - 2.0 * PADDING, height - 2.0 * PADDING);
        let scale = (LARGEST_LETTER / 100.0).min(room.0 / self.width).min(room.1 / self.height);
        let share = if is_centred { 0.5 } else { 0.0 };
        let left = x + PADDING + share * (room.0 - scale * self.width);
        let top = y + PADDING + share * (room.1 - scale * self.height);
        let mark = |y: &f64| {
            format!(r#"<rect y="{y}" width="{:.0}" height="{ROW}" fill="{MARK}"/>"#, room.0 / scale)
        };
        let shapes = String::from_iter(self.marks.iter().map(mark)) + &self.shapes;
        format!(
            r#"<rect x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}" rx="8" fill="{PANEL}"/>
<g transform="translate({left:.0} {top:.0}) scale({scale:.4})" font-size="100">
{shapes}</g>
"#
        )
    }
}
