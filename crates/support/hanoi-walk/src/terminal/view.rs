//! The screen of a walkthrough: pictures above, and under them the code beside the call stack.

use std::cell::Cell;

use hanoi_cli::look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::listing::Listing;
use super::{data, stack};
use crate::data::lay_out;
use crate::paint;
use crate::run::Run;
use crate::scene::Scene;

/// At least this many rows are for what the current line does.
const NARRATION_ROWS: u16 = 2;

/// The code gets this many rows if it needs them, and the pictures the rest.
const CODE_ROWS: u16 = 12;

/// Beside data, it gets only this many.
const CODE_ROWS_WITH_DATA: u16 = 8;

/// Draws `scene` in `body`, with `narration` in the place of its own. The data gets at least
/// `data_rows` rows, and raises that number if it needs more.
pub(super) fn draw(
    buffer: &mut Buffer,
    body: Rect,
    look: Look,
    scene: &Scene,
    run: &Run,
    narration: &str,
    data_rows: &Cell<u16>,
) {
    let (arrow, upright) = if look.is_ascii() { (">", "|") } else { ("►", "│") };
    let narration_rows = (textwrap::wrap(narration, usize::from(body.width) - 1).len() as u16)
        .clamp(NARRATION_ROWS, body.height / 3);
    let code_width = code_width(run, scene, body.width);
    let listing = Listing::new(&run.source, scene.line, code_width.into(), arrow);
    let code_rows = (listing.height().min(CODE_ROWS.max(body.height / 2).into()) as u16)
        .saturating_sub(narration_rows - NARRATION_ROWS);
    let room = body.height.saturating_sub(narration_rows + code_rows);
    let width = body.width / scene.pictures.len().max(1) as u16;
    let pictures: Vec<Text<'_>> = scene
        .pictures
        .iter()
        .map(|(label, picture)| {
            labelled(label, paint::picture(&**picture, width - 1, room, look), upright)
        })
        .collect();
    let needed = pictures.iter().map(Text::height).max().unwrap_or(0) as u16;
    let spare =
        body.height.saturating_sub(needed + narration_rows + listing.height().min(999) as u16);
    let margin = if pictures.is_empty() { 0 } else { (spare / 2).min(4) };
    let data_room = body.height - NARRATION_ROWS - CODE_ROWS_WITH_DATA.max(body.height / 3);
    let canvas = lay_out(&scene.figures, usize::from(body.width) - 2, data_room.into());
    data_rows.set(data_rows.get().max(canvas.height() as u16).min(data_room));
    let rows = [Length(needed + margin + data_rows.get()), Length(narration_rows), Fill(1)];
    let [top, middle, bottom] = Layout::vertical(rows).areas(body);

    data::draw(buffer, top.inner(Margin::new(1, 0)), &canvas, look);
    for (column, picture) in (0..).zip(&pictures) {
        paint::centred(buffer, Rect { x: column * width, width, ..top }, picture);
    }
    paint::paragraph(buffer, middle, narration);
    let [code, rule, stack] =
        Layout::horizontal([Length(code_width), Length(1), Fill(1)]).areas(bottom);
    Text::from(listing.fit(code.height.into())).render(code, buffer);
    Text::from_iter(rule.rows().map(|_| upright)).render(rule, buffer);
    Text::from(stack::pane(scene, run, stack)).render(stack, buffer);
}

/// Draws only the data of `scene`, and under it the running call and `narration`.
pub(super) fn draw_data_alone(
    buffer: &mut Buffer,
    body: Rect,
    look: Look,
    scene: &Scene,
    narration: &str,
) {
    let [top, bottom] = Layout::vertical([Fill(1), Length(1 + NARRATION_ROWS)]).areas(body);
    let top = top.inner(Margin::new(1, 0));
    data::draw(buffer, top, &lay_out(&scene.figures, top.width.into(), top.height.into()), look);
    let call = scene.frames.last().map(|call| call.fitted(None, top.width.into()));
    paint::paragraph(buffer, bottom, &format!("{}\n{narration}", call.unwrap_or_default()));
}

fn code_width(run: &Run, scene: &Scene, window: u16) -> u16 {
    let least_stack = match scene.frames.first() {
        // Room for the outermost call to grow a little, and a line number after it.
        Some(call) if run.calls.is_empty() => {
            (call.to_string().len() as u16 + 4).clamp(30, window / 2)
        }
        // Variables come and go, and the panes should stay as they are.
        _ => (window / 20 * 9).max(34),
    };
    let fair_share = (window / 2).max(56);
    let full_width = Listing::full_width(&run.source).clamp(30, window.into()) as u16;
    fair_share.min(window - least_stack - 1).min(full_width + 1)
}

/// Writes `label` above the picture, or over its first row if that has only upright strokes.
fn labelled(label: &str, mut picture: Text<'static>, upright: &str) -> Text<'static> {
    if label.is_empty() {
        return picture;
    }
    let is_bare = picture.lines[0].to_string().replace(upright, "").trim().is_empty();
    let heading = Line::from(label.to_string()).centered();
    picture.lines.splice(..usize::from(is_bare), [heading]);
    picture
}
