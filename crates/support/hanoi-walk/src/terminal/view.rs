//! The screen of a walkthrough: pictures above, and under them the code beside the call stack.

use hanoi_cli::look::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::listing::Listing;
use super::stack;
use crate::paint;
use crate::run::Run;
use crate::scene::Scene;

/// At least this many rows are for what the current line does.
const NARRATION_ROWS: u16 = 2;

/// The code gets this many rows if it needs them, and the pictures the rest.
const CODE_ROWS: u16 = 12;

/// Draws `scene` in `body`, with `narration` in the place of its own.
pub(super) fn draw(
    buffer: &mut Buffer,
    body: Rect,
    look: Look,
    scene: &Scene,
    run: &Run,
    narration: &str,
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
    let rows = [Length(needed + margin), Length(narration_rows), Fill(1)];
    let [top, middle, bottom] = Layout::vertical(rows).areas(body);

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
