//! The pieces that every screen is made of.

use ansi_to_tui::IntoText;
use hanoi_cli::look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::scene::Drawing;

/// Draws the title in the top row and the keys in the bottom one, and returns the area between.
pub(crate) fn bars(buffer: &mut Buffer, title: &str, keys: &[(&str, &str)]) -> Rect {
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
pub(crate) fn paragraph(buffer: &mut Buffer, area: Rect, text: &str) {
    let options =
        textwrap::Options::new(area.width.into()).initial_indent(" ").subsequent_indent(" ");
    Text::from(textwrap::fill(text, options)).bold().render(area, buffer);
}

/// Returns the picture as it draws itself in this much room. It may still be higher.
pub(crate) fn picture(picture: &dyn Drawing, width: u16, height: u16, look: Look) -> Text<'static> {
    picture.text(width.into(), height.into(), look).into_text().unwrap_or_default()
}

/// Draws `text` in the middle of `area`.
pub(crate) fn centred(buffer: &mut Buffer, area: Rect, text: &Text<'_>) {
    let [area] = Layout::horizontal([text.width() as u16]).flex(Flex::Center).areas(area);
    let [area] = Layout::vertical([text.height() as u16]).flex(Flex::Center).areas(area);
    text.render(area, buffer);
}

/// Draws a screen that is one picture with a message under it. Each key comes with what it does.
pub fn picture_and_message(
    buffer: &mut Buffer,
    look: Look,
    title: &str,
    keys: &[(&str, &str)],
    drawing: &dyn Drawing,
    message: &str,
) {
    let body = bars(buffer, title, keys);
    let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(body);
    centred(buffer, top, &picture(drawing, top.width, top.height, look));
    paragraph(buffer, bottom, message);
}
