//! The screen of a walkthrough: towers above, and under them the code beside the call stack.

use std::io;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::full::{self, Screen};
use super::listing::Listing;
use super::walk::{Mode, Walk};
use super::{paint, stack};
use crate::app::look::Look;
use crate::app::walk::{Place, Scene, SourceLine};
use crate::picture::ink::Glyphs;

const HELP: &str = "
  Forward                     Back
  Space, Right, Down, PgDn    b, Left, Up, PgUp    one line, into calls
  o                           O                    over a whole call
  u                           U                    out of this call
  m                           M                    to the next move
  e, End                      s, Home              all the way

  x      go to where your own code goes wrong
  g      go to a move by its number
  p      play or pause; + and - change the speed
  z      quiz on or off: it asks for each move and call first
  ?      this page
  q      quit; so do Esc and Ctrl-C

  A stack frame's line is where that call will resume.";

/// At least this many rows are for what the current line does.
const NARRATION_ROWS: u16 = 2;

/// The code gets this many rows if it needs them, and the towers the rest.
const CODE_ROWS: u16 = 12;

/// Shows a run on the full screen, from `place` on, until the user quits.
///
/// # Errors
///
/// If the terminal fails.
pub fn show_walk(place: impl Place, look: Look) -> io::Result<()> {
    full::run(Walk::new(place), look)
}

impl<P: Place> Screen for Walk<P> {
    fn draw(&self, buffer: &mut Buffer, glyphs: Glyphs) {
        draw(self, buffer, glyphs);
    }

    fn press(&mut self, key: KeyCode) {
        Walk::press(self, key);
    }

    fn dismiss(&mut self) -> bool {
        Walk::dismiss(self)
    }

    fn interval(&self) -> Option<Duration> {
        Walk::interval(self)
    }

    fn tick(&mut self) {
        Walk::tick(self);
    }
}

fn draw(walk: &Walk<impl Place>, buffer: &mut Buffer, glyphs: Glyphs) {
    let scene = walk.place.scene();
    let source = walk.place.source();
    let body = paint::bars(buffer, &scene.title, &keys(walk));
    if let Some((right, all)) = walk.score {
        let score = Line::from(format!("  quiz {right}/{all} ")).right_aligned();
        score.render(Rect { height: 1, ..buffer.area }, buffer);
    }
    if let Mode::Help = walk.mode {
        return Text::from(format!("{HELP}\n  {}", walk.place.legend())).render(body, buffer);
    }

    let narration = narration(walk, &scene);
    let narration_rows = (textwrap::wrap(&narration, usize::from(body.width) - 1).len() as u16)
        .clamp(NARRATION_ROWS, body.height / 3);
    let code_width = code_width(&source, &scene, body.width);
    let listing = Listing::new(&source, scene.line, code_width.into(), glyphs);
    let code_rows = (listing.height().min(CODE_ROWS.max(body.height / 2).into()) as u16)
        .saturating_sub(narration_rows - NARRATION_ROWS);
    let room = body.height.saturating_sub(narration_rows + code_rows);
    let width = body.width / scene.pictures.len().max(1) as u16;
    let pictures: Vec<Text<'_>> = scene
        .pictures
        .iter()
        .map(|(label, picture)| {
            labelled(label, paint::towers(picture, width - 1, room, glyphs), glyphs)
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
    paint::paragraph(buffer, middle, &narration);
    let [code, rule, stack] =
        Layout::horizontal([Length(code_width), Length(1), Fill(1)]).areas(bottom);
    Text::from(listing.fit(code.height.into())).render(code, buffer);
    Text::from_iter(rule.rows().map(|_| glyphs.pole)).render(rule, buffer);
    Text::from(stack::pane(&scene, &source, stack)).render(stack, buffer);
}

fn keys(walk: &Walk<impl Place>) -> Vec<(&'static str, &'static str)> {
    match walk.mode {
        Mode::Help => vec![("Any key", "closes this page")],
        Mode::GoingTo => vec![("Enter", "go"), ("Esc", "cancel")],
        Mode::Asking(_) => vec![("Enter", "check, or just show"), ("Esc", "cancel")],
        Mode::Playing => vec![("p", "pause"), ("+", "faster"), ("-", "slower"), ("q", "quit")],
        Mode::Paused => vec![
            ("Space", "next"),
            ("b", "back"),
            ("o", "over"),
            ("u", "out"),
            ("m", "move"),
            if walk.place.mistake().is_some() { ("x", "the bug") } else { ("p", "play") },
            ("?", "help"),
            ("q", "quit"),
        ],
    }
}

fn narration(walk: &Walk<impl Place>, scene: &Scene) -> String {
    let (typed, remark, narration) = (&walk.typed, &walk.remark, &scene.narration);
    match walk.mode {
        Mode::GoingTo => format!("Go to move: {typed}_"),
        Mode::Asking(target) => {
            format!(
                "{} {typed}_",
                target.scene().question.map(|asked| asked.text).unwrap_or_default()
            )
        }
        _ if remark.is_empty() => narration.clone(),
        _ => format!("{remark}\n{narration}"),
    }
}

fn code_width(source: &[SourceLine], scene: &Scene, window: u16) -> u16 {
    // Room for the outermost call to grow a little, and a line number after it.
    let call = scene.frames.first().map_or(0, |frame| frame.call.len());
    let least_stack = (call + 4).clamp(30, usize::from(window) / 2) as u16;
    let fair_share = (window / 2).max(56);
    let full_width = Listing::full_width(source).clamp(30, window.into()) as u16;
    fair_share.min(window - least_stack - 1).min(full_width + 1)
}

/// Writes `label` over the tips of the poles, or above a compact picture.
fn labelled(label: &'static str, mut picture: Text<'static>, glyphs: Glyphs) -> Text<'static> {
    if label.is_empty() {
        return picture;
    }
    let only_tips = picture.lines[0].to_string().replace(glyphs.pole, "").trim().is_empty();
    let heading = Line::from(label).centered();
    picture.lines.splice(..usize::from(only_tips), [heading]);
    picture
}
