//! The screen of `hanoi-viz walk`: towers above, and under them the code beside the call stack.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::listing::Listing;
use super::paint;
use super::walk::{Mode, Walk};
use crate::picture::text::Glyphs;
use crate::walk::{Lesson, Scene};

const HELP: &str = "
  Forward                     Back
  Space, Right, Down, PgDn    b, Left, Up, PgUp    one line, into calls
  o                           O                    over a whole call
  u                           U                    out of this call
  m                           M                    to the next move
  e, End                      s, Home              all the way

  g      go to a move by its number
  p      play or pause; + and - change the speed
  z      quiz on or off: it asks for each move and call first
  ?      this page
  q      quit; so do Esc and Ctrl-C

  A stack frame's line is where that call will resume.
  A low window leaves out the lines that are not on the slide.";

/// Rows for what the current line does.
const NARRATION_ROWS: u16 = 2;

/// From this width on, the stack is indented and says what each call waits for.
const WORDY_STACK: u16 = 70;

pub(super) fn draw(walk: &Walk, buffer: &mut Buffer, glyphs: Glyphs) {
    let scene = Scene::at(walk.stepper);
    let body = paint::bars(buffer, &scene.title, &keys(walk));
    if let Some((right, all)) = walk.score {
        let score = Line::from(format!("  quiz {right}/{all} ")).right_aligned();
        score.render(Rect { height: 1, ..buffer.area }, buffer);
    }
    if let Mode::Help = walk.mode {
        return Text::from(HELP).render(body, buffer);
    }

    // The code gets what it needs for the slide, the towers the rest, and the code what they leave.
    let code_width = code_width(walk.stepper.lesson, body.width);
    let listing = Listing::new(walk.stepper, scene.line, code_width.into(), glyphs);
    let room = body.height.saturating_sub(NARRATION_ROWS + listing.least_height() as u16);
    let width = body.width / scene.pictures.len() as u16;
    let pictures: Vec<Text<'_>> = scene
        .pictures
        .iter()
        .map(|(label, picture)| {
            labelled(label, paint::towers(picture, width - 1, room, glyphs), glyphs)
        })
        .collect();
    let needed = pictures.iter().map(Text::height).max().unwrap_or(0) as u16;
    let spare = body.height.saturating_sub(needed + NARRATION_ROWS + listing.full_height() as u16);
    let rows = [Length(needed + (spare / 2).min(4)), Length(NARRATION_ROWS), Fill(1)];
    let [top, middle, bottom] = Layout::vertical(rows).areas(body);

    for (column, picture) in (0..).zip(&pictures) {
        paint::centred(buffer, Rect { x: column * width, width, ..top }, picture);
    }
    paint::paragraph(buffer, middle, &narration(walk, &scene));
    let [code, rule, stack] =
        Layout::horizontal([Length(code_width), Length(1), Fill(1)]).areas(bottom);
    Text::from(listing.fit(code.height.into())).render(code, buffer);
    Text::from_iter(rule.rows().map(|_| glyphs.pole)).render(rule, buffer);
    Text::from(stack_pane(&scene, stack)).render(stack, buffer);
}

fn keys(walk: &Walk) -> Vec<(&'static str, &'static str)> {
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
            ("p", "play"),
            ("?", "help"),
            ("q", "quit"),
        ],
    }
}

fn narration(walk: &Walk, scene: &Scene) -> String {
    let (typed, remark, narration) = (&walk.typed, &walk.remark, &scene.narration);
    match walk.mode {
        Mode::GoingTo => format!("Go to move: {typed}_"),
        Mode::Asking(question) => format!("{} {typed}_", question.text()),
        _ if remark.is_empty() => narration.clone(),
        _ => format!("{remark}\n{narration}"),
    }
}

fn code_width(lesson: Lesson, window: u16) -> u16 {
    // Room for the longest call, and a line number after it.
    let least_stack = match lesson {
        Lesson::String => 30,
        Lesson::Towers => 36,
    };
    let fair_share = (window / 2).max(56);
    fair_share.min(window - least_stack - 1).min(Listing::full_width(lesson) as u16 + 1)
}

/// Writes `label` over the tips of the poles, or above a compact picture.
fn labelled(label: &'static str, mut picture: Text<'static>, glyphs: Glyphs) -> Text<'static> {
    if label.is_empty() {
        return picture;
    }
    let only_tips = picture.lines[0].to_string().replace(glyphs.pole, "").trim().is_empty();
    let heading = Line::from(format!("{label} this call")).centered();
    picture.lines.splice(..usize::from(only_tips), [heading]);
    picture
}

fn stack_pane(scene: &Scene, area: Rect) -> Vec<Line<'static>> {
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let spread = |left: &str, right: &str| {
        let gap = width.saturating_sub(left.len() + right.len() + 1).clamp(1, WORDY_STACK.into());
        Line::from(format!(" {left}{}{right}", " ".repeat(gap)))
    };
    let mut strings = Vec::new();
    for (name, text) in &scene.strings {
        strings.push(Line::from(format!(" {name}: {}", text.size())).bold());
        strings.push(Line::from(format!("  {}", text.literal(width.min(80) - 2))));
    }

    let is_wordy = area.width >= WORDY_STACK;
    let mut frames: Vec<Line<'static>> = Vec::new();
    for (depth, frame) in scene.frames.iter().enumerate() {
        let (call, state, line) = (&frame.call, frame.state, frame.line + 1);
        let row = match is_wordy {
            true => spread(
                &format!("{}{call}", " ".repeat(depth.min(8))),
                &format!("{state} {line:>3}"),
            ),
            false => spread(call, &line.to_string()),
        };
        frames.push(if depth + 1 == scene.frames.len() { row.bold().reversed() } else { row });
    }
    // The outermost call and the innermost ones matter most.
    let room = height.saturating_sub(1 + strings.len()).max(3);
    if frames.len() > room {
        let hidden = frames.len() - room + 1;
        frames.splice(1..=hidden, [Line::from(format!(" ... {hidden} more calls"))]);
    }

    let mut pane = vec![spread("Call stack", "at line").underlined()];
    pane.extend(frames);
    if pane.len() + strings.len() < height {
        pane.push(Line::default());
    }
    pane.extend(strings);
    pane
}
