//! The pieces that every screen is made of.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::Picture;
use crate::picture::ink::{self, Glyphs, Ink};
use crate::picture::palette;
use crate::picture::text::Room;

/// In a big window, disks are drawn up to this many times as wide.
const MAX_STRETCH: usize = 3;

/// Draws the title in the top row and the keys in the bottom one, and returns the area between.
pub(super) fn bars(buffer: &mut Buffer, title: &str, keys: &[(&str, &str)]) -> Rect {
    let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
    let [top, body, bottom] = Layout::vertical(rows).areas(buffer.area);
    Line::from(format!(" {title}")).bold().reversed().render(top, buffer);
    let key = |&(key, action): &(&str, &str)| {
        [Span::from(format!(" {key}")).bold(), Span::from(format!(" {action} "))]
    };
    Line::from_iter(keys.iter().flat_map(key)).reversed().render(bottom, buffer);
    body
}

/// Draws `text` in bold, folded to the area's width.
pub(super) fn paragraph(buffer: &mut Buffer, area: Rect, text: &str) {
    let options =
        textwrap::Options::new(area.width.into()).initial_indent(" ").subsequent_indent(" ");
    Text::from(textwrap::fill(text, options)).bold().render(area, buffer);
}

/// Returns the picture at the largest size that fits. A compact one may still be higher.
pub(super) fn towers(picture: &Picture, width: u16, height: u16, glyphs: Glyphs) -> Text<'static> {
    let room = Room { width: width.into(), height: height.into(), stretch: MAX_STRETCH };
    let line = |line: ink::Line| Line::from_iter(line.into_iter().map(span));
    picture.lines(room, glyphs).into_iter().map(line).collect()
}

/// Draws `text` in the middle of `area`.
pub(super) fn centred(buffer: &mut Buffer, area: Rect, text: &Text<'_>) {
    let [area] = Layout::horizontal([text.width() as u16]).flex(Flex::Center).areas(area);
    let [area] = Layout::vertical([text.height() as u16]).flex(Flex::Center).areas(area);
    text.render(area, buffer);
}

/// Draws a screen that is one picture with a message under it.
pub(super) fn picture_and_message(
    buffer: &mut Buffer,
    body: Rect,
    (picture, glyphs): (&Picture, Glyphs),
    message: &str,
) {
    let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(body);
    centred(buffer, top, &towers(picture, top.width, top.height, glyphs));
    paragraph(buffer, bottom, message);
}

fn span((text, ink): ink::Span) -> Span<'static> {
    let style = match ink {
        Ink::Plain => Style::new(),
        Ink::Bold => Style::new().bold(),
        Ink::Disk(size) => Style::new().fg(Color::Indexed(palette::disk(size))),
        Ink::OnDisk(size) => Style::new()
            .fg(Color::Indexed(palette::number_on(size)))
            .bg(Color::Indexed(palette::disk(size))),
    };
    Span::styled(text, style)
}
